/* SBOX: x = S(x) ^ 0x63 on bit planes, x0 the most significant.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from sbox.slp by `allaes schedule sbox.toml`. Do not edit.
 * 147 instructions: 103 gates, 0 copies, 23 loads, 21 stores; 169 cycles.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7
 * Destroys its other registers, and SBOX_SPILL bytes of stack from sp + spill. */
.equ SBOX_SPILL, 56
.macro SBOX x0, x1, x2, x3, x4, x5, x6, x7, t0, t1, t2, t3, t4, t5, spill=0
    eor.w   \t3, \x1, \x4                   /* t1 = x1 ^ x4 */
    eor.w   \t1, \x0, \x5                   /* t2 = x0 ^ x5 */
    eor.w   \t4, \x2, \x3                   /* t3 = x2 ^ x3 */
    eor.w   \t5, \x1, \x2                   /* t4 = x1 ^ x2 */
    eor.w   \x1, \x3, \x5                   /* t5 = x3 ^ x5 */
    eor.w   \x3, \x5, \t3                   /* t6 = x5 ^ t1 */
    eor.w   \x5, \t4, \t1                   /* t7 = t3 ^ t2 */
    eor.w   \t2, \x7, \x5                   /* t8 = x7 ^ t7 */
    eor.w   \x6, \x6, \x3                   /* t9 = x6 ^ t6 */
    and.w   \t0, \x7, \x3                   /* a1 = x7 & t6 */
    eor.w   \t3, \t3, \t2                   /* t10 = t1 ^ t8 */
    str.w   \x3, [sp, #\spill + 0]          /* store t6 */
    eor.w   \x3, \t5, \t2                   /* t11 = t4 ^ t8 */
    str.w   \x5, [sp, #\spill + 4]          /* store t7 */
    eor.w   \x5, \x6, \x1                   /* t12 = t9 ^ t5 */
    eor.w   \t1, \t0, \t1                   /* t13 = a1 ^ t2 */
    eor.w   \t0, \t4, \t3                   /* t14 = t3 ^ t10 */
    str.w   \t1, [sp, #\spill + 8]          /* store t13 */
    eor.w   \t1, \x6, \x3                   /* t15 = t9 ^ t11 */
    str.w   \x4, [sp, #\spill + 12]         /* store x4 */
    eor.w   \x4, \x0, \x5                   /* t16 = x0 ^ t12 */
    str.w   \x0, [sp, #\spill + 16]         /* store x0 */
    eor.w   \x0, \t4, \x5                   /* t17 = t3 ^ t12 */
    str.w   \t2, [sp, #\spill + 20]         /* store t8 */
    and.w   \t2, \x6, \t3                   /* a2 = t9 & t10 */
    str.w   \x6, [sp, #\spill + 24]         /* store t9 */
    and.w   \x6, \t5, \x5                   /* a3 = t4 & t12 */
    str.w   \t5, [sp, #\spill + 28]         /* store t4 */
    and.w   \t5, \t4, \x3                   /* a4 = t3 & t11 */
    str.w   \t4, [sp, #\spill + 32]         /* store t3 */
    eor.w   \t4, \t3, \x4                   /* t18 = t10 ^ t16 */
    str.w   \t3, [sp, #\spill + 36]         /* store t10 */
    eor.w   \t3, \x7, \t1                   /* t19 = x7 ^ t15 */
    eor.w   \t5, \t5, \x1                   /* t20 = a4 ^ t5 */
    and.w   \x1, \t0, \t1                   /* a5 = t14 & t15 */
    str.w   \t0, [sp, #\spill + 40]         /* store t14 */
    and.w   \t0, \x2, \x4                   /* a6 = x2 & t16 */
    str.w   \x7, [sp, #\spill + 44]         /* store x7 */
    ldr.w   \x7, [sp, #\spill + 20]         /* load t8 */
    str.w   \x3, [sp, #\spill + 48]         /* store t11 */
    and.w   \x7, \x0, \x7                   /* a7 = t17 & t8 */
    str.w   \x5, [sp, #\spill + 52]         /* store t12 */
    ldr.w   \x5, [sp, #\spill + 12]         /* load x4 */
    eor.w   \x3, \t0, \x5                   /* t21 = a6 ^ x4 */
    ldr.w   \t0, [sp, #\spill + 8]          /* load t13 */
    eor.w   \t0, \t0, \x1                   /* t22 = t13 ^ a5 */
    str.w   \x0, [sp, #\spill + 8]          /* store t17 */
    ldr.w   \x5, [sp, #\spill + 4]          /* load t7 */
    and.w   \x0, \x5, \t4                   /* a8 = t7 & t18 */
    str.w   \t4, [sp, #\spill + 12]         /* store t18 */
    ldr.w   \x5, [sp, #\spill + 16]         /* load x0 */
    and.w   \t4, \x5, \t3                   /* a9 = x0 & t19 */
    eor.w   \t4, \t4, \t1                   /* t23 = a9 ^ t15 */
    str.w   \t1, [sp, #\spill + 16]         /* store t15 */
    ldr.w   \t1, [sp, #\spill + 0]          /* load t6 */
    eor.w   \x0, \x0, \t1                   /* t24 = a8 ^ t6 */
    eor.w   \x6, \x6, \t0                   /* t25 = a3 ^ t22 */
    eor.w   \x3, \x3, \t0                   /* t26 = t21 ^ t22 */
    eor.w   \t5, \t5, \x6                   /* t27 = t20 ^ t25 */
    eor.w   \t0, \t2, \x0                   /* t28 = a2 ^ t24 */
    eor.w   \t4, \t4, \x1                   /* t29 = t23 ^ a5 */
    eor.w   \t2, \x0, \x3                   /* t30 = t24 ^ t26 */
    eor.w   \x3, \x7, \x6                   /* t31 = a7 ^ t25 */
    eor.w   \x0, \t5, \t0                   /* t32 = t27 ^ t28 */
    eor.w   \t4, \t5, \t4                   /* t33 = t27 ^ t29 */
    and.w   \t0, \t2, \x3                   /* a10 = t30 & t31 */
    eor.w   \x7, \x0, \t0                   /* t34 = t32 ^ a10 */
    eor.w   \t5, \t2, \x7                   /* t35 = t30 ^ t34 */
    and.w   \x7, \t4, \x7                   /* a11 = t33 & t34 */
    eor.w   \x0, \x3, \x7                   /* t36 = t31 ^ a11 */
    eor.w   \x7, \t0, \x7                   /* t37 = a10 ^ a11 */
    eor.w   \t0, \x0, \t5                   /* t38 = t36 ^ t35 */
    orr.w   \x1, \t5, \x7                   /* a12 = t35 | t37 */
    and.w   \x6, \x0, \x4                   /* a13 = t36 & t16 */
    and.w   \x2, \x0, \x2                   /* a14 = t36 & x2 */
    eor.w   \x3, \t4, \x1                   /* t39 = t33 ^ a12 */
    and.w   \t4, \x3, \t0                   /* a15 = t39 & t38 */
    ldr.w   \x4, [sp, #\spill + 20]         /* load t8 */
    and.w   \x1, \x3, \x4                   /* a16 = t39 & t8 */
    ldr.w   \t0, [sp, #\spill + 8]          /* load t17 */
    and.w   \t0, \x3, \t0                   /* a17 = t39 & t17 */
    eor.w   \t2, \t2, \t4                   /* t40 = t30 ^ a15 */
    eor.w   \t4, \x0, \t2                   /* t41 = t36 ^ t40 */
    eor.w   \x7, \x3, \t2                   /* t42 = t39 ^ t40 */
    and.w   \x0, \x0, \t2                   /* a18 = t36 & t40 */
    ldr.w   \x4, [sp, #\spill + 52]         /* load t12 */
    and.w   \x4, \t2, \x4                   /* a19 = t40 & t12 */
    str.w   \t0, [sp, #\spill + 0]          /* store a17 */
    ldr.w   \t0, [sp, #\spill + 28]         /* load t4 */
    and.w   \t0, \t2, \t0                   /* a20 = t40 & t4 */
    eor.w   \x0, \t5, \x0                   /* t43 = t35 ^ a18 */
    and.w   \x5, \t4, \x5                   /* a21 = t41 & x0 */
    and.w   \t5, \t4, \t3                   /* a22 = t41 & t19 */
    ldr.w   \t2, [sp, #\spill + 48]         /* load t11 */
    and.w   \t2, \x7, \t2                   /* a23 = t42 & t11 */
    ldr.w   \t3, [sp, #\spill + 32]         /* load t3 */
    and.w   \t3, \x7, \t3                   /* a24 = t42 & t3 */
    eor.w   \x3, \x3, \x0                   /* t44 = t39 ^ t43 */
    eor.w   \t4, \t4, \x0                   /* t45 = t41 ^ t43 */
    str.w   \t5, [sp, #\spill + 8]          /* store a22 */
    ldr.w   \t5, [sp, #\spill + 44]         /* load x7 */
    and.w   \t5, \x0, \t5                   /* a25 = t43 & x7 */
    and.w   \x0, \x0, \t1                   /* a26 = t43 & t6 */
    eor.w   \x7, \x7, \t4                   /* t46 = t42 ^ t45 */
    eor.w   \t1, \t5, \x6                   /* t47 = a25 ^ a13 */
    ldr.w   \t5, [sp, #\spill + 16]         /* load t15 */
    and.w   \t5, \t4, \t5                   /* a27 = t45 & t15 */
    str.w   \x0, [sp, #\spill + 16]         /* store a26 */
    ldr.w   \x0, [sp, #\spill + 40]         /* load t14 */
    and.w   \t4, \t4, \x0                   /* a28 = t45 & t14 */
    ldr.w   \x0, [sp, #\spill + 4]          /* load t7 */
    and.w   \x0, \x3, \x0                   /* a29 = t44 & t7 */
    str.w   \t4, [sp, #\spill + 4]          /* store a28 */
    ldr.w   \t4, [sp, #\spill + 12]         /* load t18 */
    and.w   \x3, \x3, \t4                   /* a30 = t44 & t18 */
    eor.w   \t4, \t5, \x1                   /* t48 = a27 ^ a16 */
    eor.w   \x1, \t5, \x0                   /* t49 = a27 ^ a29 */
    ldr.w   \x0, [sp, #\spill + 36]         /* load t10 */
    and.w   \x0, \x7, \x0                   /* a31 = t46 & t10 */
    ldr.w   \t5, [sp, #\spill + 24]         /* load t9 */
    and.w   \x7, \x7, \t5                   /* a32 = t46 & t9 */
    eor.w   \t2, \t2, \t4                   /* t50 = a23 ^ t48 */
    eor.w   \t5, \x0, \x5                   /* t51 = a31 ^ a21 */
    eor.w   \x0, \x0, \t3                   /* t52 = a31 ^ a24 */
    eor.w   \t3, \t0, \t4                   /* t53 = a20 ^ t48 */
    eor.w   \t4, \x7, \x1                   /* t54 = a32 ^ t49 */
    eor.w   \x2, \x2, \x1                   /* t55 = a14 ^ t49 */
    eor.w   \x7, \x4, \x0                   /* t56 = a19 ^ t52 */
    ldr.w   \x4, [sp, #\spill + 0]          /* load a17 */
    eor.w   \x4, \x4, \x0                   /* t57 = a17 ^ t52 */
    eor.w   \t0, \t1, \x2                   /* t58 = t47 ^ t55 */
    eor.w   \x1, \x7, \t3                   /* t59 = t56 ^ t53 */
    eor.w   \x6, \x6, \x7                   /* y6 = a13 ^ t56 */
    eor.w   \x7, \t1, \x1                   /* y7 = t47 ^ t59 */
    ldr.w   \x2, [sp, #\spill + 16]         /* load a26 */
    eor.w   \x1, \x2, \x1                   /* t60 = a26 ^ t59 */
    eor.w   \x2, \x7, \x4                   /* t61 = y7 ^ t57 */
    ldr.w   \t1, [sp, #\spill + 4]          /* load a28 */
    eor.w   \x0, \t1, \x2                   /* t62 = a28 ^ t61 */
    eor.w   \x2, \x3, \x2                   /* y2 = a30 ^ t61 */
    eor.w   \x3, \t5, \x0                   /* y3 = t51 ^ t62 */
    eor.w   \x5, \x1, \x0                   /* y5 = t60 ^ t62 */
    eor.w   \t4, \x3, \t4                   /* t63 = y3 ^ t54 */
    eor.w   \x0, \t2, \t4                   /* y0 = t50 ^ t63 */
    ldr.w   \x4, [sp, #\spill + 8]          /* load a22 */
    eor.w   \x4, \x4, \t4                   /* y4 = a22 ^ t63 */
    eor.w   \x1, \x0, \t0                   /* y1 = y0 ^ t58 */
.endm
