/* Frames, with the unwind information that lets a debugger print a backtrace from any instruction. It goes in
 * .debug_frame, which is not loaded. Included by asm.inc.
 *
 * The macros follow the text, not the branches: where code is reached with another frame than the line above leaves,
 * as after a return or at the head of a shared tail, IN_FRAME says which. They never use .cfi_restore,
 * because gas may move what opens a function into the common entry, which that would go back to. */
#ifndef ALLAES_UNWIND_INC
#define ALLAES_UNWIND_INC

    .cfi_sections .debug_frame

// Says that the last instruction moved sp down by `bytes`, or up if that is negative. Emits no code.
.macro STACK_GREW bytes
    .set .Lstack_depth, .Lstack_depth + (\bytes)
    .cfi_def_cfa_offset .Lstack_depth
.endm

// Says that the caller's `reg` is now at [sp, #offset], which may be in the caller's frame. Emits no code.
.macro SAVED_AT reg, offset
    .cfi_offset \reg, (\offset) - .Lstack_depth
.endm

#ifdef __riscv
.macro GROW_STACK bytes
    addi    sp, sp, -(\bytes)
    STACK_GREW (\bytes)
.endm

.macro SHRINK_STACK bytes
    addi    sp, sp, \bytes
    STACK_GREW (-(\bytes))
.endm
#else
.macro GROW_STACK bytes, op=sub
    \op     sp, sp, #\bytes
    STACK_GREW (\bytes)
.endm

.macro SHRINK_STACK bytes, op=add
    \op     sp, sp, #\bytes
    STACK_GREW (-(\bytes))
.endm

// .Lregisters = one bit for each register of a list such as `r4-r11, lr`. Aliases are refused.
.macro READ_REGISTER_LIST list:vararg
    .set .Lregisters, 0
  .ifnb \list
  .irp item, \list
    .set .Lregisters_before, .Lregisters
    .ifc \item,lr
    .set .Lregisters, .Lregisters | (1 << 14)
    .endif
    .ifc \item,pc
    .set .Lregisters, .Lregisters | (1 << 15)
    .endif
    .irp first, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
      .ifc \item,r\first
      .set .Lregisters, .Lregisters | (1 << \first)
      .endif
      .irp final, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
        .ifc \item,r\first-r\final
        .set .Lregisters, .Lregisters | ((2 << \final) - (1 << \first))
        .endif
      .endr
    .endr
    .if .Lregisters == .Lregisters_before
    .error "name these registers by number, as in r4-r11, lr"
    .endif
  .endr
  .endif
.endm

// Describes a push of .Lregisters, or with `pushed` = 0 a pop. The caller expects nothing of r0..r3 and r12.
.macro DESCRIBE_REGISTER_LIST pushed
  .irp number, 15, 14, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    .if (.Lregisters >> \number) & 1
      .set .Lstack_depth, .Lstack_depth + 8 * \pushed - 4
      .if ((0x4ff0 >> \number) & 1) && \pushed
        .cfi_offset \number, -.Lstack_depth
      .elseif (0x4ff0 >> \number) & 1
        .cfi_same_value \number
      .endif
    .endif
  .endr
    .cfi_def_cfa_offset .Lstack_depth
.endm

// `push` and `pop` of the caller's registers, and the same with a 32-bit opcode, for two or more. The Arduino Due's
// assembler may refuse `push.w` of a list that a 16-bit opcode could hold.
.macro PUSH_REGS list:vararg
    push    {\list}
    READ_REGISTER_LIST \list
    DESCRIBE_REGISTER_LIST 1
.endm

.macro PUSH_REGS.W list:vararg
    stmdb.w sp!, {\list}
    READ_REGISTER_LIST \list
    DESCRIBE_REGISTER_LIST 1
.endm

.macro POP_REGS list:vararg
    pop     {\list}
    READ_REGISTER_LIST \list
    DESCRIBE_REGISTER_LIST 0
.endm

.macro POP_REGS.W list:vararg
    ldmia.w sp!, {\list}
    READ_REGISTER_LIST \list
    DESCRIBE_REGISTER_LIST 0
.endm

// Says that what follows runs with `list` pushed, and `bytes` more below it. Emits no code.
.macro IN_FRAME bytes, list:vararg
  .irp number, 4, 5, 6, 7, 8, 9, 10, 11, 14
    .cfi_same_value \number
  .endr
    .cfi_def_cfa_register sp
    .set .Lstack_depth, 0
    READ_REGISTER_LIST \list
    DESCRIBE_REGISTER_LIST 1
    STACK_GREW (\bytes)
.endm
#endif

#endif
