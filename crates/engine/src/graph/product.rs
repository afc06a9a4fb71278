//! The fixed-point product of 16-bit numbers. Every machine has one instruction for it, which portable vectors lack.

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::{int16x8_t, vqrdmulhq_s16};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128i, __m256i, __m512i, _mm_mulhrs_epi16, _mm256_mulhrs_epi16, _mm512_mulhrs_epi16};

use fearless_simd::{i16x8, i16x16, prelude::*};

use super::dense::Vector;

/// The low bits that a product loses.
pub const PRODUCT_BITS: u32 = 15;

/// Each lane's product, rounded to the nearest. No lane of `a` may be negative.
#[inline(always)]
pub fn rounded_product<S: Simd>(a: Vector<S>, b: Vector<S>) -> Vector<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = a.token().level().as_avx512() {
        return with_avx512(avx512, a.into(), b.into()).simd_into(a.token());
    }
    let ((a_front, a_back), (b_front, b_back)) = (a.split(), b.split());
    of_halves(a_front, b_front).combine(of_halves(a_back, b_back))
}

#[inline(always)]
fn of_halves<S: Simd>(a: i16x16<S>, b: i16x16<S>) -> i16x16<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.token().level().as_avx2() {
        return with_avx2(avx2, a.into(), b.into()).simd_into(a.token());
    }
    let ((a_front, a_back), (b_front, b_back)) = (a.split(), b.split());
    of_quarters(a_front, b_front).combine(of_quarters(a_back, b_back))
}

#[inline(always)]
fn of_quarters<S: Simd>(a: i16x8<S>, b: i16x8<S>) -> i16x8<S> {
    let simd = a.token();
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = simd.level().as_sse4_2() {
        return with_sse(sse, a.into(), b.into()).simd_into(simd);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(neon) = simd.level().as_neon() {
        return with_neon(neon, a.into(), b.into()).simd_into(simd);
    }
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    if simd.level().as_wasm_simd128().is_some() {
        return std::arch::wasm32::i16x8_q15mulr_sat(a.into(), b.into()).simd_into(simd);
    }
    let half = 1 << (PRODUCT_BITS - 1);
    i16x8::from_fn(simd, |lane| ((i32::from(a[lane]) * i32::from(b[lane]) + half) >> PRODUCT_BITS) as i16)
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn with_avx512(token: Avx512, a: __m512i, b: __m512i) -> __m512i {
        _mm512_mulhrs_epi16(a, b)
    }
);

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn with_avx2(token: Avx2, a: __m256i, b: __m256i) -> __m256i {
        _mm256_mulhrs_epi16(a, b)
    }
);

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn with_sse(token: Sse4_2, a: __m128i, b: __m128i) -> __m128i {
        _mm_mulhrs_epi16(a, b)
    }
);

#[cfg(target_arch = "aarch64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn with_neon(token: Neon, a: int16x8_t, b: int16x8_t) -> int16x8_t {
        vqrdmulhq_s16(a, b)
    }
);
