# Generated from common/targets.toml by `make targets`. Do not edit.
CORES := cortex-m0 cortex-m0plus cortex-m3 cortex-m4 cortex-m7 cortex-m23 cortex-m33 cortex-a7 rv32i rv32ec rv32imc
ALL_BOARDS := stm32l100c stm32f407vg nucleo-f411re nucleo-f446re nucleo-l152re nucleo-l476rg nucleo-l4r5zi nucleo-f767zi
DEFAULT_BOARDS := stm32l100c stm32f407vg

cortex-m0.triple := arm-none-eabi
cortex-m0.flags := -mcpu=cortex-m0 -mthumb

cortex-m0plus.triple := arm-none-eabi
cortex-m0plus.flags := -mcpu=cortex-m0plus -mthumb

cortex-m3.triple := arm-none-eabi
cortex-m3.flags := -mcpu=cortex-m3 -mthumb
cortex-m3.clang_flags := -munaligned-access

cortex-m4.triple := arm-none-eabi
cortex-m4.flags := -mcpu=cortex-m4 -mthumb
cortex-m4.clang_flags := -munaligned-access

cortex-m7.triple := arm-none-eabi
cortex-m7.flags := -mcpu=cortex-m7 -mthumb -DALLAES_CORTEX_M7
cortex-m7.clang_flags := -munaligned-access

cortex-m23.triple := arm-none-eabi
cortex-m23.flags := -mcpu=cortex-m23 -mthumb

cortex-m33.triple := arm-none-eabi
cortex-m33.flags := -mcpu=cortex-m33 -mthumb
cortex-m33.clang_flags := -munaligned-access

cortex-a7.triple := arm-none-eabi
cortex-a7.flags := -mcpu=cortex-a7 -mthumb -mfpu=neon -mfloat-abi=hard

rv32i.triple := riscv64-unknown-elf
rv32i.flags := -march=rv32i -mabi=ilp32

rv32ec.triple := riscv64-unknown-elf
rv32ec.flags := -march=rv32ec -mabi=ilp32e

rv32imc.triple := riscv64-unknown-elf
rv32imc.flags := -march=rv32imc -mabi=ilp32

stm32l100c.core := cortex-m3
stm32l100c.family := stm32l1
stm32l100c.code := stm32l1
stm32l100c.memory := sram
stm32l100c.macros := -DSTM32L1 -DBOARD_IS_STM32L100C
stm32l100c.opencm3_flags :=
stm32l100c.library_flags :=

stm32f407vg.core := cortex-m4
stm32f407vg.family := stm32f4
stm32f407vg.code := stm32f4
stm32f407vg.memory := ccm
stm32f407vg.macros := -DSTM32F4 -DBOARD_IS_STM32F407VG
stm32f407vg.opencm3_flags := -mfloat-abi=hard -mfpu=fpv4-sp-d16
stm32f407vg.library_flags :=

nucleo-f411re.core := cortex-m4
nucleo-f411re.family := stm32f4
nucleo-f411re.code := stm32f4
nucleo-f411re.memory := sram
nucleo-f411re.macros := -DSTM32F4 -DBOARD_IS_NUCLEO_F411RE
nucleo-f411re.opencm3_flags := -mfloat-abi=hard -mfpu=fpv4-sp-d16
nucleo-f411re.library_flags :=

nucleo-f446re.core := cortex-m4
nucleo-f446re.family := stm32f4
nucleo-f446re.code := stm32f4
nucleo-f446re.memory := sram
nucleo-f446re.macros := -DSTM32F4 -DBOARD_IS_NUCLEO_F446RE
nucleo-f446re.opencm3_flags := -mfloat-abi=hard -mfpu=fpv4-sp-d16
nucleo-f446re.library_flags :=

nucleo-l152re.core := cortex-m3
nucleo-l152re.family := stm32l1
nucleo-l152re.code := stm32l1
nucleo-l152re.memory := sram
nucleo-l152re.macros := -DSTM32L1 -DBOARD_IS_NUCLEO_L152RE
nucleo-l152re.opencm3_flags :=
nucleo-l152re.library_flags :=

nucleo-l476rg.core := cortex-m4
nucleo-l476rg.family := stm32l4
nucleo-l476rg.code := stm32l4
nucleo-l476rg.memory := sram
nucleo-l476rg.macros := -DSTM32L4 -DBOARD_IS_NUCLEO_L476RG
nucleo-l476rg.opencm3_flags := -mfloat-abi=hard -mfpu=fpv4-sp-d16
nucleo-l476rg.library_flags :=

nucleo-l4r5zi.core := cortex-m4
nucleo-l4r5zi.family := stm32l4
nucleo-l4r5zi.code := stm32l4
nucleo-l4r5zi.memory := sram
nucleo-l4r5zi.macros := -DSTM32L4 -DBOARD_IS_NUCLEO_L4R5ZI
nucleo-l4r5zi.opencm3_flags := -mfloat-abi=hard -mfpu=fpv4-sp-d16
nucleo-l4r5zi.library_flags :=

nucleo-f767zi.core := cortex-m7
nucleo-f767zi.family := stm32f7
nucleo-f767zi.code := stm32f4
nucleo-f767zi.memory := sram
nucleo-f767zi.macros := -DSTM32F7 -DBOARD_IS_NUCLEO_F767ZI
nucleo-f767zi.opencm3_flags := -mfloat-abi=hard -mfpu=fpv5-sp-d16
nucleo-f767zi.library_flags := -DALLAES_TABLE_OPT_IN
