/* Read ahead of every C file. It goes on where the flags in languages.py must stop: older versions
 * of gcc refuse a flag that names one of these. */
#if !defined __clang__ && __GNUC__ >= 14
#pragma GCC diagnostic warning "-Wdeclaration-missing-parameter-type"
#pragma GCC diagnostic warning "-Wreturn-mismatch"
#endif
