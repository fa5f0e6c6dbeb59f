"""The stub platform's build script. The project's src/ holds the stub Arduino core beside the sketch."""

from SCons.Script import Default, DefaultEnvironment

CORE = ["-mcpu=cortex-m4", "-mthumb"]

env = DefaultEnvironment()
env.Replace(AR="arm-none-eabi-ar", AS="arm-none-eabi-as", RANLIB="arm-none-eabi-ranlib")
env.Replace(CC="arm-none-eabi-gcc", CXX="arm-none-eabi-g++", LINK="arm-none-eabi-gcc", PROGSUFFIX=".elf")
env.Replace(LDSCRIPT_PATH="$PROJECT_SRC_DIR/program.ld")
env.Append(
    ASPPFLAGS=[*CORE, "-x", "assembler-with-cpp"],
    CCFLAGS=[*CORE, "-Os", "-Wall", "-Werror", "-ffunction-sections", "-fdata-sections"],
    CXXFLAGS=["-fno-exceptions", "-fno-rtti"],
    LINKFLAGS=[*CORE, "-nostartfiles", "-Wl,--gc-sections,--defsym=FLASH_START=0,--defsym=RAM_START=0x20000000"],
)
env.ConvertInoToCpp()
Default(env.BuildProgram())
