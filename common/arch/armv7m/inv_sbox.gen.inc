/* INV_SBOX: x = InvS(x ^ 0x63) on bit planes, x0 the most significant.
 * Derived from the 105-gate circuit of the NIST Circuit Complexity team.
 * Generated from inv_sbox.slp by `allaes schedule inv_sbox.toml`. Do not edit.
 * 143 instructions: 105 gates, 0 copies, 19 loads, 19 stores; 160 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and INV_SBOX_SPILL bytes of stack from sp + spill. */
.equ INV_SBOX_SPILL, 56
.macro INV_SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t1, \x2, \x3                   /* t1 = x2 ^ x3 */
    eor.w   \t4, \x1, \x6                   /* t2 = x1 ^ x6 */
    eor.w   \t2, \x5, \x6                   /* t3 = x5 ^ x6 */
    eor.w   \t3, \x3, \x7                   /* t4 = x3 ^ x7 */
    eor.w   \x2, \x3, \t4                   /* t5 = x3 ^ t2 */
    eor.w   \t0, \x0, \t2                   /* t6 = x0 ^ t3 */
    eor.w   \x3, \x5, \t3                   /* t7 = x5 ^ t4 */
    eor.w   \t5, \t2, \t3                   /* t8 = t3 ^ t4 */
    eor.w   \x6, \t1, \t0                   /* t9 = t1 ^ t6 */
    str.w   \t0, [sp, #\spill + 0]          /* store t6 */
    eor.w   \t0, \t1, \x3                   /* t10 = t1 ^ t7 */
    str.w   \x3, [sp, #\spill + 4]          /* store t7 */
    eor.w   \x3, \x4, \t5                   /* t11 = x4 ^ t8 */
    str.w   \x5, [sp, #\spill + 8]          /* store x5 */
    and.w   \x5, \x2, \t1                   /* a1 = t5 & t1 */
    str.w   \t1, [sp, #\spill + 12]         /* store t1 */
    eor.w   \t1, \x2, \x6                   /* t12 = t5 ^ t9 */
    str.w   \x2, [sp, #\spill + 16]         /* store t5 */
    eor.w   \x2, \t4, \x3                   /* t13 = t2 ^ t11 */
    eor.w   \t4, \t4, \t0                   /* t14 = t2 ^ t10 */
    eor.w   \x5, \x5, \x7                   /* t15 = a1 ^ x7 */
    and.w   \x7, \x3, \t0                   /* a2 = t11 & t10 */
    str.w   \x3, [sp, #\spill + 20]         /* store t11 */
    and.w   \x3, \x6, \x0                   /* a3 = t9 & x0 */
    str.w   \x0, [sp, #\spill + 24]         /* store x0 */
    eor.w   \x0, \t1, \t4                   /* t16 = t12 ^ t14 */
    str.w   \x5, [sp, #\spill + 28]         /* store t15 */
    eor.w   \x5, \x6, \x2                   /* t17 = t9 ^ t13 */
    eor.w   \x4, \x4, \t4                   /* t18 = x4 ^ t14 */
    eor.w   \x1, \x7, \x1                   /* t19 = a2 ^ x1 */
    and.w   \x7, \t2, \t1                   /* a4 = t3 & t12 */
    str.w   \t1, [sp, #\spill + 32]         /* store t12 */
    and.w   \t1, \t5, \t4                   /* a5 = t8 & t14 */
    str.w   \t2, [sp, #\spill + 36]         /* store t3 */
    eor.w   \t2, \x0, \x5                   /* t20 = t16 ^ t17 */
    eor.w   \x7, \x7, \t0                   /* t21 = a4 ^ t10 */
    str.w   \t4, [sp, #\spill + 40]         /* store t14 */
    and.w   \t4, \x2, \x4                   /* a6 = t13 & t18 */
    str.w   \x4, [sp, #\spill + 44]         /* store t18 */
    and.w   \x4, \t3, \x0                   /* a7 = t4 & t16 */
    str.w   \x2, [sp, #\spill + 48]         /* store t13 */
    ldr.w   \x2, [sp, #\spill + 8]          /* load x5 */
    str.w   \t5, [sp, #\spill + 8]          /* store t8 */
    and.w   \t5, \x2, \x5                   /* a8 = x5 & t17 */
    str.w   \x0, [sp, #\spill + 52]         /* store t16 */
    ldr.w   \x0, [sp, #\spill + 0]          /* load t6 */
    eor.w   \t5, \t5, \x0                   /* t22 = a8 ^ t6 */
    eor.w   \x0, \x4, \x6                   /* t23 = a7 ^ t9 */
    eor.w   \x4, \t1, \x7                   /* t24 = a5 ^ t21 */
    eor.w   \x3, \x3, \t4                   /* t25 = a3 ^ a6 */
    ldr.w   \t1, [sp, #\spill + 4]          /* load t7 */
    str.w   \x6, [sp, #\spill + 0]          /* store t9 */
    and.w   \x6, \t1, \t2                   /* a9 = t7 & t20 */
    eor.w   \x6, \x6, \x4                   /* t26 = a9 ^ t24 */
    eor.w   \x4, \t4, \x4                   /* t27 = a6 ^ t24 */
    eor.w   \x7, \x0, \x7                   /* t28 = t23 ^ t21 */
    ldr.w   \x0, [sp, #\spill + 28]         /* load t15 */
    eor.w   \x0, \x0, \x6                   /* t29 = t15 ^ t26 */
    eor.w   \t5, \t5, \x4                   /* t30 = t22 ^ t27 */
    eor.w   \t4, \x1, \x6                   /* t31 = t19 ^ t26 */
    eor.w   \x6, \x0, \x3                   /* t32 = t29 ^ t25 */
    eor.w   \x0, \x0, \x7                   /* t33 = t29 ^ t28 */
    and.w   \x1, \t5, \t4                   /* a10 = t30 & t31 */
    eor.w   \x6, \x6, \x1                   /* t34 = t32 ^ a10 */
    eor.w   \x4, \t5, \x6                   /* t35 = t30 ^ t34 */
    and.w   \x3, \x0, \x6                   /* a11 = t33 & t34 */
    eor.w   \t4, \t4, \x3                   /* t36 = t31 ^ a11 */
    eor.w   \x1, \x1, \x3                   /* t37 = a10 ^ a11 */
    eor.w   \x3, \t4, \x4                   /* t38 = t36 ^ t35 */
    orr.w   \x1, \x4, \x1                   /* a12 = t35 | t37 */
    and.w   \x6, \t4, \x2                   /* a13 = t36 & x5 */
    and.w   \x5, \t4, \x5                   /* a14 = t36 & t17 */
    eor.w   \x7, \x0, \x1                   /* t39 = t33 ^ a12 */
    and.w   \x1, \x7, \x3                   /* a15 = t39 & t38 */
    ldr.w   \x2, [sp, #\spill + 20]         /* load t11 */
    and.w   \x2, \x7, \x2                   /* a16 = t39 & t11 */
    and.w   \x0, \x7, \t0                   /* a17 = t39 & t10 */
    eor.w   \t0, \t5, \x1                   /* t40 = t30 ^ a15 */
    eor.w   \t5, \t4, \t0                   /* t41 = t36 ^ t40 */
    eor.w   \x1, \x7, \t0                   /* t42 = t39 ^ t40 */
    and.w   \t4, \t4, \t0                   /* a18 = t36 & t40 */
    and.w   \t1, \t0, \t1                   /* a19 = t40 & t7 */
    and.w   \x3, \t0, \t2                   /* a20 = t40 & t20 */
    eor.w   \t2, \x4, \t4                   /* t43 = t35 ^ a18 */
    eor.w   \t0, \x6, \t1                   /* t44 = a13 ^ a19 */
    eor.w   \x6, \x2, \x3                   /* t45 = a16 ^ a20 */
    and.w   \x4, \t5, \t3                   /* a21 = t41 & t4 */
    ldr.w   \t3, [sp, #\spill + 52]         /* load t16 */
    and.w   \t4, \t5, \t3                   /* a22 = t41 & t16 */
    ldr.w   \x3, [sp, #\spill + 16]         /* load t5 */
    and.w   \t3, \x1, \x3                   /* a23 = t42 & t5 */
    ldr.w   \x3, [sp, #\spill + 12]         /* load t1 */
    and.w   \x3, \x1, \x3                   /* a24 = t42 & t1 */
    eor.w   \x7, \x7, \t2                   /* t46 = t39 ^ t43 */
    eor.w   \t5, \t5, \t2                   /* t47 = t41 ^ t43 */
    eor.w   \t3, \x2, \t3                   /* t48 = a16 ^ a23 */
    ldr.w   \x2, [sp, #\spill + 8]          /* load t8 */
    and.w   \x2, \t2, \x2                   /* a25 = t43 & t8 */
    str.w   \x3, [sp, #\spill + 4]          /* store a24 */
    ldr.w   \x3, [sp, #\spill + 40]         /* load t14 */
    and.w   \t2, \t2, \x3                   /* a26 = t43 & t14 */
    eor.w   \x1, \x1, \t5                   /* t49 = t42 ^ t47 */
    eor.w   \x3, \x2, \t1                   /* t50 = a25 ^ a19 */
    eor.w   \t1, \x0, \t3                   /* t51 = a17 ^ t48 */
    ldr.w   \x2, [sp, #\spill + 48]         /* load t13 */
    and.w   \x2, \x7, \x2                   /* a27 = t46 & t13 */
    str.w   \x0, [sp, #\spill + 8]          /* store a17 */
    ldr.w   \x0, [sp, #\spill + 44]         /* load t18 */
    and.w   \x7, \x7, \x0                   /* a28 = t46 & t18 */
    ldr.w   \x0, [sp, #\spill + 36]         /* load t3 */
    and.w   \x0, \t5, \x0                   /* a29 = t47 & t3 */
    str.w   \x2, [sp, #\spill + 12]         /* store a27 */
    ldr.w   \x2, [sp, #\spill + 32]         /* load t12 */
    and.w   \x2, \t5, \x2                   /* a30 = t47 & t12 */
    eor.w   \x7, \x7, \t3                   /* t52 = a28 ^ t48 */
    eor.w   \t5, \t2, \x2                   /* t53 = a26 ^ a30 */
    eor.w   \t3, \x0, \x3                   /* t54 = a29 ^ t50 */
    eor.w   \x2, \x2, \t4                   /* t55 = a30 ^ a22 */
    eor.w   \t4, \x4, \x3                   /* t56 = a21 ^ t50 */
    ldr.w   \t2, [sp, #\spill + 0]          /* load t9 */
    and.w   \x3, \x1, \t2                   /* a31 = t49 & t9 */
    ldr.w   \t2, [sp, #\spill + 24]         /* load x0 */
    and.w   \x4, \x1, \t2                   /* a32 = t49 & x0 */
    eor.w   \x0, \x7, \t0                   /* t57 = t52 ^ t44 */
    eor.w   \x5, \x5, \t5                   /* t58 = a14 ^ t53 */
    eor.w   \x7, \x4, \x7                   /* t59 = a32 ^ t52 */
    eor.w   \t5, \t5, \x6                   /* t60 = t53 ^ t45 */
    eor.w   \x4, \x2, \t1                   /* y4 = t55 ^ t51 */
    eor.w   \t2, \x3, \x0                   /* t61 = a31 ^ t57 */
    ldr.w   \t0, [sp, #\spill + 12]         /* load a27 */
    eor.w   \t0, \t0, \x5                   /* t62 = a27 ^ t58 */
    ldr.w   \t1, [sp, #\spill + 4]          /* load a24 */
    eor.w   \t1, \t1, \x7                   /* t63 = a24 ^ t59 */
    eor.w   \x1, \x0, \x2                   /* t64 = t57 ^ t55 */
    eor.w   \x3, \x7, \t4                   /* y3 = t59 ^ t56 */
    eor.w   \x2, \t2, \t3                   /* t65 = t61 ^ t54 */
    eor.w   \x0, \t2, \t1                   /* y0 = t61 ^ t63 */
    eor.w   \x1, \x5, \x1                   /* y1 = t58 ^ t64 */
    eor.w   \x6, \t0, \t1                   /* y6 = t62 ^ t63 */
    eor.w   \x7, \x2, \t5                   /* y7 = t65 ^ t60 */
    ldr.w   \t2, [sp, #\spill + 8]          /* load a17 */
    eor.w   \x2, \t2, \x2                   /* y2 = a17 ^ t65 */
    eor.w   \x5, \x7, \t0                   /* y5 = y7 ^ t62 */
.endm
