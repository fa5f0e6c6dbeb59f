# Generated from common/targets.toml by `make targets`. Do not edit.
CORES := cortex-m0 cortex-m0plus cortex-m3 cortex-m4 cortex-m7 cortex-m23 cortex-m33 rv32i rv32ec rv32imc
ALL_BOARDS := stm32l100c stm32f407vg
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

rv32i.triple := riscv64-unknown-elf
rv32i.flags := -march=rv32i -mabi=ilp32

rv32ec.triple := riscv64-unknown-elf
rv32ec.flags := -march=rv32ec -mabi=ilp32e

rv32imc.triple := riscv64-unknown-elf
rv32imc.flags := -march=rv32imc -mabi=ilp32

stm32l100c.core := cortex-m3
stm32l100c.family := stm32l1
stm32l100c.memory := sram
stm32l100c.macro := STM32L1
stm32l100c.opencm3_flags :=

stm32f407vg.core := cortex-m4
stm32f407vg.family := stm32f4
stm32f407vg.memory := ccm
stm32f407vg.macro := STM32F4
stm32f407vg.opencm3_flags := -mfloat-abi=hard -mfpu=fpv4-sp-d16
