//! The two instruction sets that the hot loops are compiled for, chosen at run time.

/// What the engine asks of a processor. Hot loops go inside [`run`](Cpu::run), as `#[inline(always)]` closures, so
/// that they are compiled for it.
pub(crate) trait Cpu: Copy + Send + Sync {
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
    /// The bits of `value` that lie under `mask`, packed at the low end.
    fn extract(self, value: u64, mask: u64) -> u64;
    /// The low bits of `value`, spread out under `mask`.
    fn deposit(self, value: u64, mask: u64) -> u64;
    /// A bit for each of `bytes` that is `wanted`.
    fn find(self, bytes: &[u8; 32], wanted: u8) -> u32;
}

/// Runs `$body` with `$cpu` bound to the fastest [`Cpu`] that this machine has.
macro_rules! with_best_cpu {
    ($cpu:ident => $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = match $crate::cpu::Bmi2::detect() {
            Some($cpu) => $body,
            None => {
                let $cpu = $crate::cpu::Portable;
                $body
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = {
            let $cpu = $crate::cpu::Portable;
            $body
        };
        result
    }};
}
pub(crate) use with_best_cpu;

/// Any processor.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn extract(self, value: u64, mask: u64) -> u64 {
        let (mut rest, mut packed) = (value & mask, 0);
        while rest != 0 {
            packed |= 1 << (mask & (rest - 1) & !rest).count_ones();
            rest &= rest - 1;
        }
        packed
    }

    #[inline(always)]
    fn deposit(self, mut value: u64, mut mask: u64) -> u64 {
        let mut spread = 0;
        while value != 0 && mask != 0 {
            spread |= (mask & mask.wrapping_neg()) * (value & 1);
            (value, mask) = (value >> 1, mask & (mask - 1));
        }
        spread
    }

    #[inline(always)]
    fn find(self, bytes: &[u8; 32], wanted: u8) -> u32 {
        const LOW_BITS: u64 = u64::from_ne_bytes([0x7f; 8]);
        /// Multiplying by this gathers each byte's top bit in the highest byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        bytes.as_chunks::<8>().0.iter().rev().fold(0, |found, &word| {
            let differences = u64::from_le_bytes(word) ^ u64::from_ne_bytes([wanted; 8]);
            let zeroes = !(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
            found << 8 | (zeroes.wrapping_mul(GATHER) >> 56) as u32
        })
    }
}

/// Proof that the processor has AVX2, BMI1, BMI2 and POPCNT.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Bmi2 {
    /// Whether to extract and deposit bits with the processor's own instructions.
    fast_pext: bool,
}

#[cfg(target_arch = "x86_64")]
impl Bmi2 {
    /// `OXO_PORTABLE` turns this path off, to compare the two.
    pub(crate) fn detect() -> Option<Bmi2> {
        static DETECTED: std::sync::LazyLock<Option<Bmi2>> = std::sync::LazyLock::new(|| {
            let usable = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
                && std::env::var_os("OXO_PORTABLE").is_none();
            // Before Zen 3, AMD's PEXT and PDEP are microcode, and slower than a loop over a few stones.
            let signature = std::arch::x86_64::__cpuid(1).eax;
            let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
            usable.then_some(Bmi2 { fast_pext: !(0x15..=0x18).contains(&family) })
        });
        *DETECTED
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "about 1.5 times as fast as the portable path: see docs/performance.md")]
impl Cpu for Bmi2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: a `Bmi2` exists only once these features have been detected.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn extract(self, value: u64, mask: u64) -> u64 {
        if !self.fast_pext {
            return Portable.extract(value, mask);
        }
        // SAFETY: as in `run`.
        unsafe { std::arch::x86_64::_pext_u64(value, mask) }
    }

    #[inline(always)]
    fn deposit(self, value: u64, mask: u64) -> u64 {
        if !self.fast_pext {
            return Portable.deposit(value, mask);
        }
        // SAFETY: as in `run`.
        unsafe { std::arch::x86_64::_pdep_u64(value, mask) }
    }

    #[inline(always)]
    fn find(self, bytes: &[u8; 32], wanted: u8) -> u32 {
        use std::arch::x86_64::{_mm256_cmpeq_epi8, _mm256_loadu_si256, _mm256_movemask_epi8, _mm256_set1_epi8};
        // SAFETY: as in `run`, and the load takes exactly the array's 32 bytes.
        unsafe {
            let equal = _mm256_cmpeq_epi8(_mm256_loadu_si256(bytes.as_ptr().cast()), _mm256_set1_epi8(wanted as i8));
            _mm256_movemask_epi8(equal) as u32
        }
    }
}
