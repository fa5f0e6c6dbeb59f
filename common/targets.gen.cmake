# Generated from common/targets.toml by `make targets`. Do not edit.
set(cores_with_macros cortex-m7)
set(macros_of_cortex-m7 ALLAES_CORTEX_M7)
