# Zephyr looks for this file here. The module itself is in common/package/zephyr.
name: allaes
build:
  cmake: common/package/zephyr
  kconfig: common/package/zephyr/Kconfig
samples:
  - common/package/zephyr/sample
