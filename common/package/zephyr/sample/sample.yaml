sample:
  name: allaes
  description: Seals and opens a message with AES-GCM
common:
  tags: crypto
  integration_platforms:
    - qemu_cortex_m3
  harness: console
  harness_config:
    type: multi_line
    regex:
      - "sealed: 0388dace60b6a392f328c2b971b2fe78ab6e47d42cec13bdf53a67b21257bddf"
      - "the message opens"
      - "a forgery is refused"
tests:
  sample.allaes.constant_time: {}
  sample.allaes.small:
    extra_configs:
      - CONFIG_ALLAES_PROFILE_SMALL=y
  sample.allaes.table:
    filter: CONFIG_ALLAES_ENGINE_TABLE
    extra_configs:
      - CONFIG_ALLAES_ENGINE_TABLE=y
