// The conversions to bfloat16 that LLVM's code calls and libgcc 12 lacks. Only the reference links them.
__float128 frexpf128(__float128, int *), ldexpf128(__float128, int), rintf128(__float128);

__bf16 __trunctfbf2(__float128 x) {
  enum { precision = 8, least_exponent = -125 };
  int exponent;
  frexpf128(x, &exponent);
  int unit = (exponent < least_exponent ? least_exponent : exponent) - precision;
  union { float single; __bf16 halves[2]; } rounded = {(float)ldexpf128(rintf128(ldexpf128(x, -unit)), unit)};
  return rounded.halves[1];
}

__bf16 __truncsfbf2(float x) { return __trunctfbf2(x); }
__bf16 __truncdfbf2(double x) { return __trunctfbf2(x); }
__bf16 __truncxfbf2(long double x) { return __trunctfbf2(x); }
