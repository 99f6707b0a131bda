#pragma once

// Java's StrictMath, which Spark calls. It is defined as the algorithms of Sun's fdlibm, whose last digit differs from
// the C library's for about one argument in ten: exp(1) is 2.7182818284590455.

namespace firesteel::strict_math {

double exp(double x);
double expm1(double x);
double log(double x);
double log10(double x);
double log1p(double x);
double pow(double base, double exponent);
double cbrt(double x);
double hypot(double x, double y);

double sinh(double x);
double cosh(double x);
double tanh(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

}  // namespace firesteel::strict_math
