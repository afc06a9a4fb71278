//! Many games that are stepped together.

use amazons_engine::Random;
use amazons_rules::{Position, Size, Squares};

use crate::{
    episode::{Episode, PLANES},
    error::Error,
    grid::Grid,
    scale::Scale,
};

/// Games on boards of one size. Each that ends begins again from its own start, so all always have a legal action.
#[derive(Clone, Debug)]
pub struct Batch {
    grid: Grid,
    starts: Vec<Position>,
    episodes: Vec<Episode>,
    random: Random,
}

impl Batch {
    /// A game from each of `starts`. The seed fixes [`Batch::random_actions`].
    pub fn new(starts: Vec<Position>, seed: u64) -> Result<Batch, Error> {
        let size = starts.first().ok_or(Error::Empty)?.size();
        let episodes: Vec<Episode> = starts.iter().copied().map(Episode::new).collect();
        check(&episodes, size)?;
        Ok(Batch { grid: Grid::new(size), starts, episodes, random: Random::new(seed) })
    }

    /// The starts and the seed that make a batch which goes on as this one will, once it is given the same episodes.
    pub fn origin(&self) -> (&[Position], u64) {
        (&self.starts, self.random.state())
    }

    /// Puts each game somewhere else. When it ends, it still begins again from its start.
    pub fn set_episodes(&mut self, episodes: Vec<Episode>) -> Result<(), Error> {
        if episodes.len() != self.starts.len() {
            return Err(Error::Positions { games: self.starts.len(), positions: episodes.len() });
        }
        check(&episodes, self.grid.size())?;
        self.episodes = episodes;
        Ok(())
    }

    /// The numbers of the squares.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The games as they stand.
    pub fn episodes(&self) -> &[Episode] {
        &self.episodes
    }

    /// Begins every game again.
    pub fn reset(&mut self) {
        self.episodes = self.starts.iter().copied().map(Episode::new).collect();
    }

    /// Takes one action in each game, or in none if any is illegal. Says in which it has won the game.
    pub fn step(&mut self, actions: &[i64]) -> Result<Vec<bool>, Error> {
        if actions.len() != self.episodes.len() {
            return Err(Error::Count { games: self.episodes.len(), actions: actions.len() });
        }
        let is_legal =
            |episode: &Episode, action| self.grid.square(action).is_some_and(|square| episode.legal().contains(square));
        if let Some(index) = self.episodes.iter().zip(actions).position(|(episode, &action)| !is_legal(episode, action))
        {
            return Err(Error::Illegal { index, action: actions[index] });
        }
        let mut won = vec![false; actions.len()];
        for (index, episode) in self.episodes.iter_mut().enumerate() {
            let next =
                self.grid.square(actions[index]).and_then(|square| episode.after(square)).expect("it was checked");
            won[index] = next.legal().is_empty();
            *episode = if won[index] { Episode::new(self.starts[index]) } else { next };
        }
        Ok(won)
    }

    /// For each game in turn, what its side to move sees: [`PLANES`] planes.
    pub fn observations(&self) -> Vec<u8> {
        let length = PLANES * self.grid.size().area();
        let mut all = vec![0; self.episodes.len() * length];
        for (episode, planes) in self.episodes.iter().zip(all.chunks_exact_mut(length)) {
            episode.observe(episode.position().turn(), &self.grid, planes);
        }
        all
    }

    /// For each game in turn, a plane of its legal actions.
    pub fn masks(&self) -> Vec<bool> {
        self.planes(self.episodes.iter().map(Episode::legal))
    }

    /// A plane for each set of squares, one set for each game.
    pub(crate) fn planes(&self, sets: impl Iterator<Item = Squares>) -> Vec<bool> {
        let area = self.grid.size().area();
        let mut all = vec![false; self.episodes.len() * area];
        for (squares, plane) in sets.zip(all.chunks_exact_mut(area)) {
            self.grid.mark(squares, plane);
        }
        all
    }

    /// For each game one of its legal actions, each as likely as any other.
    pub fn random_actions(&mut self) -> Vec<i64> {
        let pick = |episode: &Episode| {
            let legal = episode.legal();
            let square = legal.iter().nth(self.random.below(legal.len())).expect("there are so many");
            self.grid.number(square) as i64
        };
        self.episodes.iter().map(pick).collect()
    }

    /// For each game one of its legal actions, drawn by a plane of numbers. Those of illegal actions are not looked at.
    pub fn sample_actions<T: Copy>(
        &mut self,
        planes: &[T],
        scale: Scale,
        as_float: impl Fn(T) -> f32,
    ) -> Result<Vec<i64>, Error> {
        const MOST_ACTIONS: usize = Size::MAX_SIDE * Size::MAX_SIDE;
        /// The planes of so many games fit in the nearest cache.
        const GAMES_AT_ONCE: usize = 32;
        let mut random = self.random.clone();
        let mut drawn = Vec::with_capacity(self.episodes.len());
        let (mut actions, mut weights) = ([0; MOST_ACTIONS], [0.0; MOST_ACTIONS]);
        let area = self.grid.size().area();
        let mut cached = Vec::with_capacity(GAMES_AT_ONCE * area);
        for (episodes, planes) in self.episodes.chunks(GAMES_AT_ONCE).zip(planes.chunks(GAMES_AT_ONCE * area)) {
            // Copying the planes in order is quicker than waiting for memory at each legal action.
            cached.clear();
            cached.extend(planes.iter().map(|&number| as_float(number)));
            for (episode, plane) in episodes.iter().zip(cached.chunks_exact(area)) {
                let mut count = 0;
                for square in episode.legal() {
                    actions[count] = self.grid.number(square);
                    weights[count] = plane[actions[count]];
                    count += 1;
                }
                let choice =
                    scale.draw(&mut weights[..count], &mut random).ok_or(Error::Weights { index: drawn.len() })?;
                drawn.push(actions[choice] as i64);
            }
        }
        self.random = random;
        Ok(drawn)
    }
}

fn check(episodes: &[Episode], first: Size) -> Result<(), Error> {
    episodes.iter().enumerate().try_for_each(|(index, episode)| match episode.position().size() {
        size if size != first => Err(Error::MixedSizes { index, size, first }),
        _ if episode.legal().is_empty() => Err(Error::Over { index }),
        _ => Ok(()),
    })
}
