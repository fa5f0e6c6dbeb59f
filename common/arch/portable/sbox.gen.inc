/* SBOX: x = S(x) ^ 0x63 on bit planes, x0 the most significant.
 * Derived from the 103-gate circuit of the NIST Circuit Complexity team.
 * Generated from portable_sbox.slp by `allaes schedule portable_sbox.toml`. Do not edit.
 * 147 instructions: 103 gates, 0 copies, 23 loads, 21 stores.
 * in:  x0 x1 x2 x3 x4 x5 x6 x7
 * out: x0 x1 x2 x3 x4 x5 x6 x7 */
#define SBOX(x0, x1, x2, x3, x4, x5, x6, x7) \
    do { \
        uint32_t t0_, t1_, t2_, t3_, t4_, t5_, spill0_, spill1_, spill2_, spill3_, spill4_, spill5_, spill6_, spill7_, spill8_, spill9_, spill10_, spill11_, spill12_, spill13_; \
        t3_ = (x1) ^ (x4);          /* t1 = x1 ^ x4 */ \
        t1_ = (x0) ^ (x5);          /* t2 = x0 ^ x5 */ \
        t4_ = (x2) ^ (x3);          /* t3 = x2 ^ x3 */ \
        t5_ = (x1) ^ (x2);          /* t4 = x1 ^ x2 */ \
        (x1) = (x3) ^ (x5);         /* t5 = x3 ^ x5 */ \
        (x3) = (x5) ^ t3_;          /* t6 = x5 ^ t1 */ \
        (x5) = t4_ ^ t1_;           /* t7 = t3 ^ t2 */ \
        t2_ = (x7) ^ (x5);          /* t8 = x7 ^ t7 */ \
        (x6) = (x6) ^ (x3);         /* t9 = x6 ^ t6 */ \
        t0_ = (x7) & (x3);          /* a1 = x7 & t6 */ \
        t3_ = t3_ ^ t2_;            /* t10 = t1 ^ t8 */ \
        spill0_ = (x3);             /* store t6 */ \
        (x3) = t5_ ^ t2_;           /* t11 = t4 ^ t8 */ \
        spill1_ = (x5);             /* store t7 */ \
        (x5) = (x6) ^ (x1);         /* t12 = t9 ^ t5 */ \
        t1_ = t0_ ^ t1_;            /* t13 = a1 ^ t2 */ \
        t0_ = t4_ ^ t3_;            /* t14 = t3 ^ t10 */ \
        spill2_ = t1_;              /* store t13 */ \
        t1_ = (x6) ^ (x3);          /* t15 = t9 ^ t11 */ \
        spill3_ = (x4);             /* store x4 */ \
        (x4) = (x0) ^ (x5);         /* t16 = x0 ^ t12 */ \
        spill4_ = (x0);             /* store x0 */ \
        (x0) = t4_ ^ (x5);          /* t17 = t3 ^ t12 */ \
        spill5_ = t2_;              /* store t8 */ \
        t2_ = (x6) & t3_;           /* a2 = t9 & t10 */ \
        spill6_ = (x6);             /* store t9 */ \
        (x6) = t5_ & (x5);          /* a3 = t4 & t12 */ \
        spill7_ = t5_;              /* store t4 */ \
        t5_ = t4_ & (x3);           /* a4 = t3 & t11 */ \
        spill8_ = t4_;              /* store t3 */ \
        t4_ = t3_ ^ (x4);           /* t18 = t10 ^ t16 */ \
        spill9_ = t3_;              /* store t10 */ \
        t3_ = (x7) ^ t1_;           /* t19 = x7 ^ t15 */ \
        t5_ = t5_ ^ (x1);           /* t20 = a4 ^ t5 */ \
        (x1) = t0_ & t1_;           /* a5 = t14 & t15 */ \
        spill10_ = t0_;             /* store t14 */ \
        t0_ = (x2) & (x4);          /* a6 = x2 & t16 */ \
        spill11_ = (x7);            /* store x7 */ \
        (x7) = spill5_;             /* load t8 */ \
        spill12_ = (x3);            /* store t11 */ \
        (x7) = (x0) & (x7);         /* a7 = t17 & t8 */ \
        spill13_ = (x5);            /* store t12 */ \
        (x5) = spill3_;             /* load x4 */ \
        (x3) = t0_ ^ (x5);          /* t21 = a6 ^ x4 */ \
        t0_ = spill2_;              /* load t13 */ \
        t0_ = t0_ ^ (x1);           /* t22 = t13 ^ a5 */ \
        spill2_ = (x0);             /* store t17 */ \
        (x5) = spill1_;             /* load t7 */ \
        (x0) = (x5) & t4_;          /* a8 = t7 & t18 */ \
        spill3_ = t4_;              /* store t18 */ \
        (x5) = spill4_;             /* load x0 */ \
        t4_ = (x5) & t3_;           /* a9 = x0 & t19 */ \
        t4_ = t4_ ^ t1_;            /* t23 = a9 ^ t15 */ \
        spill4_ = t1_;              /* store t15 */ \
        t1_ = spill0_;              /* load t6 */ \
        (x0) = (x0) ^ t1_;          /* t24 = a8 ^ t6 */ \
        (x6) = (x6) ^ t0_;          /* t25 = a3 ^ t22 */ \
        (x3) = (x3) ^ t0_;          /* t26 = t21 ^ t22 */ \
        t5_ = t5_ ^ (x6);           /* t27 = t20 ^ t25 */ \
        t0_ = t2_ ^ (x0);           /* t28 = a2 ^ t24 */ \
        t4_ = t4_ ^ (x1);           /* t29 = t23 ^ a5 */ \
        t2_ = (x0) ^ (x3);          /* t30 = t24 ^ t26 */ \
        (x3) = (x7) ^ (x6);         /* t31 = a7 ^ t25 */ \
        (x0) = t5_ ^ t0_;           /* t32 = t27 ^ t28 */ \
        t4_ = t5_ ^ t4_;            /* t33 = t27 ^ t29 */ \
        t0_ = t2_ & (x3);           /* a10 = t30 & t31 */ \
        (x7) = (x0) ^ t0_;          /* t34 = t32 ^ a10 */ \
        t5_ = t2_ ^ (x7);           /* t35 = t30 ^ t34 */ \
        (x7) = t4_ & (x7);          /* a11 = t33 & t34 */ \
        (x0) = (x3) ^ (x7);         /* t36 = t31 ^ a11 */ \
        (x7) = t0_ ^ (x7);          /* t37 = a10 ^ a11 */ \
        t0_ = (x0) ^ t5_;           /* t38 = t36 ^ t35 */ \
        (x1) = t5_ | (x7);          /* a12 = t35 | t37 */ \
        (x6) = (x0) & (x4);         /* a13 = t36 & t16 */ \
        (x2) = (x0) & (x2);         /* a14 = t36 & x2 */ \
        (x3) = t4_ ^ (x1);          /* t39 = t33 ^ a12 */ \
        t4_ = (x3) & t0_;           /* a15 = t39 & t38 */ \
        (x4) = spill5_;             /* load t8 */ \
        (x1) = (x3) & (x4);         /* a16 = t39 & t8 */ \
        t0_ = spill2_;              /* load t17 */ \
        t0_ = (x3) & t0_;           /* a17 = t39 & t17 */ \
        t2_ = t2_ ^ t4_;            /* t40 = t30 ^ a15 */ \
        t4_ = (x0) ^ t2_;           /* t41 = t36 ^ t40 */ \
        (x7) = (x3) ^ t2_;          /* t42 = t39 ^ t40 */ \
        (x0) = (x0) & t2_;          /* a18 = t36 & t40 */ \
        (x4) = spill13_;            /* load t12 */ \
        (x4) = t2_ & (x4);          /* a19 = t40 & t12 */ \
        spill0_ = t0_;              /* store a17 */ \
        t0_ = spill7_;              /* load t4 */ \
        t0_ = t2_ & t0_;            /* a20 = t40 & t4 */ \
        (x0) = t5_ ^ (x0);          /* t43 = t35 ^ a18 */ \
        (x5) = t4_ & (x5);          /* a21 = t41 & x0 */ \
        t5_ = t4_ & t3_;            /* a22 = t41 & t19 */ \
        t2_ = spill12_;             /* load t11 */ \
        t2_ = (x7) & t2_;           /* a23 = t42 & t11 */ \
        t3_ = spill8_;              /* load t3 */ \
        t3_ = (x7) & t3_;           /* a24 = t42 & t3 */ \
        (x3) = (x3) ^ (x0);         /* t44 = t39 ^ t43 */ \
        t4_ = t4_ ^ (x0);           /* t45 = t41 ^ t43 */ \
        spill2_ = t5_;              /* store a22 */ \
        t5_ = spill11_;             /* load x7 */ \
        t5_ = (x0) & t5_;           /* a25 = t43 & x7 */ \
        (x0) = (x0) & t1_;          /* a26 = t43 & t6 */ \
        (x7) = (x7) ^ t4_;          /* t46 = t42 ^ t45 */ \
        t1_ = t5_ ^ (x6);           /* t47 = a25 ^ a13 */ \
        t5_ = spill4_;              /* load t15 */ \
        t5_ = t4_ & t5_;            /* a27 = t45 & t15 */ \
        spill4_ = (x0);             /* store a26 */ \
        (x0) = spill10_;            /* load t14 */ \
        t4_ = t4_ & (x0);           /* a28 = t45 & t14 */ \
        (x0) = spill1_;             /* load t7 */ \
        (x0) = (x3) & (x0);         /* a29 = t44 & t7 */ \
        spill1_ = t4_;              /* store a28 */ \
        t4_ = spill3_;              /* load t18 */ \
        (x3) = (x3) & t4_;          /* a30 = t44 & t18 */ \
        t4_ = t5_ ^ (x1);           /* t48 = a27 ^ a16 */ \
        (x1) = t5_ ^ (x0);          /* t49 = a27 ^ a29 */ \
        (x0) = spill9_;             /* load t10 */ \
        (x0) = (x7) & (x0);         /* a31 = t46 & t10 */ \
        t5_ = spill6_;              /* load t9 */ \
        (x7) = (x7) & t5_;          /* a32 = t46 & t9 */ \
        t2_ = t2_ ^ t4_;            /* t50 = a23 ^ t48 */ \
        t5_ = (x0) ^ (x5);          /* t51 = a31 ^ a21 */ \
        (x0) = (x0) ^ t3_;          /* t52 = a31 ^ a24 */ \
        t3_ = t0_ ^ t4_;            /* t53 = a20 ^ t48 */ \
        t4_ = (x7) ^ (x1);          /* t54 = a32 ^ t49 */ \
        (x2) = (x2) ^ (x1);         /* t55 = a14 ^ t49 */ \
        (x7) = (x4) ^ (x0);         /* t56 = a19 ^ t52 */ \
        (x4) = spill0_;             /* load a17 */ \
        (x4) = (x4) ^ (x0);         /* t57 = a17 ^ t52 */ \
        t0_ = t1_ ^ (x2);           /* t58 = t47 ^ t55 */ \
        (x1) = (x7) ^ t3_;          /* t59 = t56 ^ t53 */ \
        (x6) = (x6) ^ (x7);         /* y6 = a13 ^ t56 */ \
        (x7) = t1_ ^ (x1);          /* y7 = t47 ^ t59 */ \
        (x2) = spill4_;             /* load a26 */ \
        (x1) = (x2) ^ (x1);         /* t60 = a26 ^ t59 */ \
        (x2) = (x7) ^ (x4);         /* t61 = y7 ^ t57 */ \
        t1_ = spill1_;              /* load a28 */ \
        (x0) = t1_ ^ (x2);          /* t62 = a28 ^ t61 */ \
        (x2) = (x3) ^ (x2);         /* y2 = a30 ^ t61 */ \
        (x3) = t5_ ^ (x0);          /* y3 = t51 ^ t62 */ \
        (x5) = (x1) ^ (x0);         /* y5 = t60 ^ t62 */ \
        t4_ = (x3) ^ t4_;           /* t63 = y3 ^ t54 */ \
        (x0) = t2_ ^ t4_;           /* y0 = t50 ^ t63 */ \
        (x4) = spill2_;             /* load a22 */ \
        (x4) = (x4) ^ t4_;          /* y4 = a22 ^ t63 */ \
        (x1) = (x0) ^ t0_;          /* y1 = y0 ^ t58 */ \
    } while (0)
