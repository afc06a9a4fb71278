//! Perfect matchings of least cost, by Edmonds' primal-dual blossom algorithm.

mod blossoms;
mod search;

/// A cost, or a dual value.
type Weight = i128;
/// Two vertices.
type Edge = (usize, usize);

/// The cheapest way to pair `0..players`, with one left out if their number is odd. Pairs are in ascending order.
///
/// A cost is a list of criteria. Each is summed over the round, and any saving in one outweighs all later ones.
pub(crate) fn best_pairs<const N: usize>(
    players: usize,
    game_cost: impl Fn(usize, usize) -> [usize; N],
    bye_cost: impl Fn(usize) -> [usize; N],
) -> Vec<Edge> {
    // The bye is a game against one more vertex.
    let vertices = players.next_multiple_of(2);
    let edges = (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
    let costs: Vec<_> = edges.clone().map(|(a, b)| if b < players { game_cost(a, b) } else { bye_cost(a) }).collect();

    let mut matrix = vec![vec![0; vertices]; vertices];
    for ((a, b), weight) in edges.zip(as_weights(&costs, vertices / 2)) {
        matrix[a][b] = weight;
        matrix[b][a] = weight;
    }
    let mates = search::cheapest_mates(&matrix);
    mates.into_iter().enumerate().filter(|&(a, b)| a < b && b < players).collect()
}

/// Reads each cost as the digits of a number, with radices so large that a sum of `terms` never carries.
fn as_weights<const N: usize>(costs: &[[usize; N]], terms: usize) -> Vec<Weight> {
    let mut weights = vec![0; costs.len()];
    for criterion in 0..N {
        let largest = costs.iter().map(|cost| cost[criterion]).max().unwrap_or(0);
        let radix = (largest * terms + 1) as Weight;
        for (weight, cost) in weights.iter_mut().zip(costs) {
            *weight = *weight * radix + cost[criterion] as Weight;
        }
    }
    weights
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::best_pairs;

    const MAX_PLAYERS: usize = 16;

    /// The least cost of pairing everyone, from that of every subset.
    fn least_by_subsets(players: usize, cost: impl Fn(usize, usize) -> usize) -> usize {
        let mut least = vec![0; 1 << players];
        for set in (1..least.len()).filter(|set| set.count_ones().is_multiple_of(2)) {
            let a = set.trailing_zeros() as usize;
            let others = (a + 1..players).filter(|b| set & (1 << b) != 0);
            least[set] = others.map(|b| cost(a, b) + least[set ^ (1 << a) ^ (1 << b)]).min().unwrap();
        }
        least[least.len() - 1]
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1500,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_matching_is_cheaper(
            boards in 1..=MAX_PLAYERS / 2,
            range in 2..100usize,
            noise in prop::collection::vec(0..10_000usize, MAX_PLAYERS * MAX_PLAYERS),
        ) {
            let cost = |a: usize, b: usize| noise[a * MAX_PLAYERS + b] % range;
            let pairs = best_pairs(2 * boards, |a, b| [cost(a, b)], |_| [0]);
            let mut paired: Vec<_> = pairs.iter().flat_map(|&(a, b)| [a, b]).collect();
            paired.sort();
            prop_assert_eq!(paired, Vec::from_iter(0..2 * boards));
            let total: usize = pairs.iter().map(|&(a, b)| cost(a, b)).sum();
            prop_assert_eq!(total, least_by_subsets(2 * boards, cost));
        }
    }
}
