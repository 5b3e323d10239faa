//! The network's arithmetic. Every processor adds in the same order, so wider instructions change no result.

use multiversion::multiversion;

pub const WIDTH: usize = 32;

pub type Layer = [f32; WIDTH];
pub type Matrix<const N: usize = WIDTH> = [[f32; N]; WIDTH];

/// Adds `part` times `factor` to `sum`.
#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], part: &[f32; N], factor: f32) {
    // The copy tells the compiler that the two do not overlap, so that it uses vector instructions.
    let mut copy = *sum;
    for at in 0..N {
        copy[at] += part[at] * factor;
    }
    *sum = copy;
}

/// Adds each of `layers` times `matrix` to its sum. This is where the computer's time goes.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn multiply<const N: usize>(sums: &mut [[f32; N]], layers: &[Layer], matrix: &Matrix<N>) {
    let (pairs, odd) = sums.as_chunks_mut::<2>();
    // Two at a time, so that each row is loaded half as often.
    for (sums, layers) in pairs.iter_mut().zip(layers.as_chunks::<2>().0) {
        let [mut first, mut second] = *sums;
        for (at, row) in matrix.iter().enumerate() {
            add(&mut first, row, layers[0][at]);
            add(&mut second, row, layers[1][at]);
        }
        *sums = [first, second];
    }
    if let ([sum], Some(layer)) = (odd, layers.last()) {
        matrix
            .iter()
            .zip(layer)
            .for_each(|(row, &factor)| add(sum, row, factor));
    }
}
