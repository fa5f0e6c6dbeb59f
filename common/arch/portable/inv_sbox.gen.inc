/* INV_SBOX: x = InvS(x ^ 0x63) on bit planes, x0 the most significant.
 * Derived from the 105-gate circuit of the NIST Circuit Complexity team.
 * Generated from portable_inv_sbox.slp by `allaes schedule portable_inv_sbox.toml`. Do not edit.
 * 143 instructions: 105 gates, 0 copies, 19 loads, 19 stores.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7 */
#define INV_SBOX(x0, x1, x2, x3, x4, x5, x6, x7) \
    do { \
        uint32_t t0_, t1_, t2_, t3_, t4_, t5_, spill0_, spill1_, spill2_, spill3_, spill4_, spill5_, spill6_, spill7_, spill8_, spill9_, spill10_, spill11_, spill12_, spill13_; \
        t1_ = (x2) ^ (x3);          /* t1 = x2 ^ x3 */ \
        t4_ = (x1) ^ (x6);          /* t2 = x1 ^ x6 */ \
        t2_ = (x5) ^ (x6);          /* t3 = x5 ^ x6 */ \
        t3_ = (x3) ^ (x7);          /* t4 = x3 ^ x7 */ \
        (x2) = (x3) ^ t4_;          /* t5 = x3 ^ t2 */ \
        t0_ = (x0) ^ t2_;           /* t6 = x0 ^ t3 */ \
        (x3) = (x5) ^ t3_;          /* t7 = x5 ^ t4 */ \
        t5_ = t2_ ^ t3_;            /* t8 = t3 ^ t4 */ \
        (x6) = t1_ ^ t0_;           /* t9 = t1 ^ t6 */ \
        spill0_ = t0_;              /* store t6 */ \
        t0_ = t1_ ^ (x3);           /* t10 = t1 ^ t7 */ \
        spill1_ = (x3);             /* store t7 */ \
        (x3) = (x4) ^ t5_;          /* t11 = x4 ^ t8 */ \
        spill2_ = (x5);             /* store x5 */ \
        (x5) = (x2) & t1_;          /* a1 = t5 & t1 */ \
        spill3_ = t1_;              /* store t1 */ \
        t1_ = (x2) ^ (x6);          /* t12 = t5 ^ t9 */ \
        spill4_ = (x2);             /* store t5 */ \
        (x2) = t4_ ^ (x3);          /* t13 = t2 ^ t11 */ \
        t4_ = t4_ ^ t0_;            /* t14 = t2 ^ t10 */ \
        (x5) = (x5) ^ (x7);         /* t15 = a1 ^ x7 */ \
        (x7) = (x3) & t0_;          /* a2 = t11 & t10 */ \
        spill5_ = (x3);             /* store t11 */ \
        (x3) = (x6) & (x0);         /* a3 = t9 & x0 */ \
        spill6_ = (x0);             /* store x0 */ \
        (x0) = t1_ ^ t4_;           /* t16 = t12 ^ t14 */ \
        spill7_ = (x5);             /* store t15 */ \
        (x5) = (x6) ^ (x2);         /* t17 = t9 ^ t13 */ \
        (x4) = (x4) ^ t4_;          /* t18 = x4 ^ t14 */ \
        (x1) = (x7) ^ (x1);         /* t19 = a2 ^ x1 */ \
        (x7) = t2_ & t1_;           /* a4 = t3 & t12 */ \
        spill8_ = t1_;              /* store t12 */ \
        t1_ = t5_ & t4_;            /* a5 = t8 & t14 */ \
        spill9_ = t2_;              /* store t3 */ \
        t2_ = (x0) ^ (x5);          /* t20 = t16 ^ t17 */ \
        (x7) = (x7) ^ t0_;          /* t21 = a4 ^ t10 */ \
        spill10_ = t4_;             /* store t14 */ \
        t4_ = (x2) & (x4);          /* a6 = t13 & t18 */ \
        spill11_ = (x4);            /* store t18 */ \
        (x4) = t3_ & (x0);          /* a7 = t4 & t16 */ \
        spill12_ = (x2);            /* store t13 */ \
        (x2) = spill2_;             /* load x5 */ \
        spill2_ = t5_;              /* store t8 */ \
        t5_ = (x2) & (x5);          /* a8 = x5 & t17 */ \
        spill13_ = (x0);            /* store t16 */ \
        (x0) = spill0_;             /* load t6 */ \
        t5_ = t5_ ^ (x0);           /* t22 = a8 ^ t6 */ \
        (x0) = (x4) ^ (x6);         /* t23 = a7 ^ t9 */ \
        (x4) = t1_ ^ (x7);          /* t24 = a5 ^ t21 */ \
        (x3) = (x3) ^ t4_;          /* t25 = a3 ^ a6 */ \
        t1_ = spill1_;              /* load t7 */ \
        spill0_ = (x6);             /* store t9 */ \
        (x6) = t1_ & t2_;           /* a9 = t7 & t20 */ \
        (x6) = (x6) ^ (x4);         /* t26 = a9 ^ t24 */ \
        (x4) = t4_ ^ (x4);          /* t27 = a6 ^ t24 */ \
        (x7) = (x0) ^ (x7);         /* t28 = t23 ^ t21 */ \
        (x0) = spill7_;             /* load t15 */ \
        (x0) = (x0) ^ (x6);         /* t29 = t15 ^ t26 */ \
        t5_ = t5_ ^ (x4);           /* t30 = t22 ^ t27 */ \
        t4_ = (x1) ^ (x6);          /* t31 = t19 ^ t26 */ \
        (x6) = (x0) ^ (x3);         /* t32 = t29 ^ t25 */ \
        (x0) = (x0) ^ (x7);         /* t33 = t29 ^ t28 */ \
        (x1) = t5_ & t4_;           /* a10 = t30 & t31 */ \
        (x6) = (x6) ^ (x1);         /* t34 = t32 ^ a10 */ \
        (x4) = t5_ ^ (x6);          /* t35 = t30 ^ t34 */ \
        (x3) = (x0) & (x6);         /* a11 = t33 & t34 */ \
        t4_ = t4_ ^ (x3);           /* t36 = t31 ^ a11 */ \
        (x1) = (x1) ^ (x3);         /* t37 = a10 ^ a11 */ \
        (x3) = t4_ ^ (x4);          /* t38 = t36 ^ t35 */ \
        (x1) = (x4) | (x1);         /* a12 = t35 | t37 */ \
        (x6) = t4_ & (x2);          /* a13 = t36 & x5 */ \
        (x5) = t4_ & (x5);          /* a14 = t36 & t17 */ \
        (x7) = (x0) ^ (x1);         /* t39 = t33 ^ a12 */ \
        (x1) = (x7) & (x3);         /* a15 = t39 & t38 */ \
        (x2) = spill5_;             /* load t11 */ \
        (x2) = (x7) & (x2);         /* a16 = t39 & t11 */ \
        (x0) = (x7) & t0_;          /* a17 = t39 & t10 */ \
        t0_ = t5_ ^ (x1);           /* t40 = t30 ^ a15 */ \
        t5_ = t4_ ^ t0_;            /* t41 = t36 ^ t40 */ \
        (x1) = (x7) ^ t0_;          /* t42 = t39 ^ t40 */ \
        t4_ = t4_ & t0_;            /* a18 = t36 & t40 */ \
        t1_ = t0_ & t1_;            /* a19 = t40 & t7 */ \
        (x3) = t0_ & t2_;           /* a20 = t40 & t20 */ \
        t2_ = (x4) ^ t4_;           /* t43 = t35 ^ a18 */ \
        t0_ = (x6) ^ t1_;           /* t44 = a13 ^ a19 */ \
        (x6) = (x2) ^ (x3);         /* t45 = a16 ^ a20 */ \
        (x4) = t5_ & t3_;           /* a21 = t41 & t4 */ \
        t3_ = spill13_;             /* load t16 */ \
        t4_ = t5_ & t3_;            /* a22 = t41 & t16 */ \
        (x3) = spill4_;             /* load t5 */ \
        t3_ = (x1) & (x3);          /* a23 = t42 & t5 */ \
        (x3) = spill3_;             /* load t1 */ \
        (x3) = (x1) & (x3);         /* a24 = t42 & t1 */ \
        (x7) = (x7) ^ t2_;          /* t46 = t39 ^ t43 */ \
        t5_ = t5_ ^ t2_;            /* t47 = t41 ^ t43 */ \
        t3_ = (x2) ^ t3_;           /* t48 = a16 ^ a23 */ \
        (x2) = spill2_;             /* load t8 */ \
        (x2) = t2_ & (x2);          /* a25 = t43 & t8 */ \
        spill1_ = (x3);             /* store a24 */ \
        (x3) = spill10_;            /* load t14 */ \
        t2_ = t2_ & (x3);           /* a26 = t43 & t14 */ \
        (x1) = (x1) ^ t5_;          /* t49 = t42 ^ t47 */ \
        (x3) = (x2) ^ t1_;          /* t50 = a25 ^ a19 */ \
        t1_ = (x0) ^ t3_;           /* t51 = a17 ^ t48 */ \
        (x2) = spill12_;            /* load t13 */ \
        (x2) = (x7) & (x2);         /* a27 = t46 & t13 */ \
        spill2_ = (x0);             /* store a17 */ \
        (x0) = spill11_;            /* load t18 */ \
        (x7) = (x7) & (x0);         /* a28 = t46 & t18 */ \
        (x0) = spill9_;             /* load t3 */ \
        (x0) = t5_ & (x0);          /* a29 = t47 & t3 */ \
        spill3_ = (x2);             /* store a27 */ \
        (x2) = spill8_;             /* load t12 */ \
        (x2) = t5_ & (x2);          /* a30 = t47 & t12 */ \
        (x7) = (x7) ^ t3_;          /* t52 = a28 ^ t48 */ \
        t5_ = t2_ ^ (x2);           /* t53 = a26 ^ a30 */ \
        t3_ = (x0) ^ (x3);          /* t54 = a29 ^ t50 */ \
        (x2) = (x2) ^ t4_;          /* t55 = a30 ^ a22 */ \
        t4_ = (x4) ^ (x3);          /* t56 = a21 ^ t50 */ \
        t2_ = spill0_;              /* load t9 */ \
        (x3) = (x1) & t2_;          /* a31 = t49 & t9 */ \
        t2_ = spill6_;              /* load x0 */ \
        (x4) = (x1) & t2_;          /* a32 = t49 & x0 */ \
        (x0) = (x7) ^ t0_;          /* t57 = t52 ^ t44 */ \
        (x5) = (x5) ^ t5_;          /* t58 = a14 ^ t53 */ \
        (x7) = (x4) ^ (x7);         /* t59 = a32 ^ t52 */ \
        t5_ = t5_ ^ (x6);           /* t60 = t53 ^ t45 */ \
        (x4) = (x2) ^ t1_;          /* y4 = t55 ^ t51 */ \
        t2_ = (x3) ^ (x0);          /* t61 = a31 ^ t57 */ \
        t0_ = spill3_;              /* load a27 */ \
        t0_ = t0_ ^ (x5);           /* t62 = a27 ^ t58 */ \
        t1_ = spill1_;              /* load a24 */ \
        t1_ = t1_ ^ (x7);           /* t63 = a24 ^ t59 */ \
        (x1) = (x0) ^ (x2);         /* t64 = t57 ^ t55 */ \
        (x3) = (x7) ^ t4_;          /* y3 = t59 ^ t56 */ \
        (x2) = t2_ ^ t3_;           /* t65 = t61 ^ t54 */ \
        (x0) = t2_ ^ t1_;           /* y0 = t61 ^ t63 */ \
        (x1) = (x5) ^ (x1);         /* y1 = t58 ^ t64 */ \
        (x6) = t0_ ^ t1_;           /* y6 = t62 ^ t63 */ \
        (x7) = (x2) ^ t5_;          /* y7 = t65 ^ t60 */ \
        t2_ = spill2_;              /* load a17 */ \
        (x2) = t2_ ^ (x2);          /* y2 = a17 ^ t65 */ \
        (x5) = (x7) ^ t0_;          /* y5 = y7 ^ t62 */ \
    } while (0)
