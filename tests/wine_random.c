/* Debian's Wine 8 lacks bcryptprimitives.dll, from which Rust takes random numbers on Windows 10. This stands in for it. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
  return RtlGenRandom(bytes, length);
}
