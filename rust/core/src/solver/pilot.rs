//! Follows the solver's tables from wherever the runner is, with a person's timing.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};

use super::field::COLUMN;
use super::{INPUTS, JITTER_TICKS, PARTICLE, PLAIN_INPUTS, Proof};
use crate::Dice;
use crate::runner::{Body, Control, Form, Runner, Until};

/// Says which proof holds where.
pub trait Policies {
    /// The proof whose ground includes `x`, and where its chunk's x = 0 lies.
    fn policy_at(&self, x: f64) -> Option<(f64, &Proof)>;
}

/// One chunk by itself, with its run-up starting at x = 0.
impl Policies for Proof {
    fn policy_at(&self, x: f64) -> Option<(f64, &Proof)> {
        (x < self.run_up + self.length).then_some((self.run_up, self))
    }
}

/// Plays the proved route.
#[derive(Debug, Clone)]
pub struct Pilot {
    /// The ticks from a decision to its change. Half way through the proved range is on time.
    delays: RangeInclusive<u32>,
    dice: Dice,
    held: usize,
    /// The next input, and the ticks until it comes.
    coming: Option<(usize, u32)>,
    /// The line at which the next decision is made.
    free_from: f64,
    last: Option<Body>,
}

impl Pilot {
    /// Makes every change on time.
    pub fn exact() -> Self {
        Self::with_delays(JITTER_TICKS..=JITTER_TICKS, 0)
    }

    /// Makes each change up to 50 ms early or late, at random.
    pub fn human(seed: u64) -> Self {
        Self::with_delays(0..=2 * JITTER_TICKS, seed)
    }

    /// Makes each change so many ticks after the earliest that is proved.
    pub fn with_delays(delays: RangeInclusive<u32>, seed: u64) -> Self {
        Self { delays, dice: Dice::seed_from_u64(seed), held: PARTICLE, coming: None, free_from: 0.0, last: None }
    }

    /// The input for the runner's next tick. Call it before every one.
    pub fn steer(&mut self, runner: &Runner, policies: &impl Policies) -> Control {
        let now = runner.body();
        let reach = runner.rules.top_speed() / 30.0;
        let last = self.last.replace(now).filter(|last| (0.0..=reach).contains(&(now.at.x - last.at.x)));
        let last = last.unwrap_or_else(|| self.take_over(runner));
        if self.coming.is_none() {
            self.decide(if last.form == now.form { last } else { Body::new(last.at, now.form) }, runner, policies);
        }
        self.coming = self.coming.and_then(|(input, ticks)| {
            self.held = if ticks == 0 { input } else { self.held };
            Some((input, ticks.checked_sub(1)?))
        });
        INPUTS[self.held]
    }

    /// Starts from whatever the runner is doing.
    fn take_over(&mut self, runner: &Runner) -> Body {
        let climb = runner.control.steer().y.round() as i8;
        let doing = if runner.form() == Form::Wave { Control::wave(0, climb) } else { Control::PARTICLE };
        self.held = INPUTS[..PLAIN_INPUTS].iter().position(|&input| input == doing).unwrap_or(PARTICLE);
        (self.coming, self.free_from) = (None, runner.distance());
        runner.body()
    }

    /// Decides at each line that the last tick crossed, by where the runner was on the line itself.
    fn decide(&mut self, last: Body, runner: &Runner, policies: &impl Policies) {
        while self.coming.is_none() && self.free_from <= runner.distance() {
            let Some((origin, proof)) = policies.policy_at(self.free_from) else {
                // Every chunk starts on a line, and all lines are multiples of the column.
                self.free_from = (self.free_from / COLUMN).floor() * COLUMN + COLUMN;
                self.change_to(PARTICLE);
                continue;
            };
            let column = proof.grid.column(self.free_from - origin);
            let mut body = last;
            body.at.x -= origin;
            body.travel(INPUTS[self.held], Until::X(proof.grid.x(column)), &proof.pieces, &runner.rules, |_| ());
            let choice = (!body.is_bouncing()).then(|| proof.choice(column, body.at.y, self.held));
            self.free_from = origin + proof.grid.x(column + choice.map_or(1, |choice| choice.hold.max(1).into()));
            self.change_to(choice.map_or(self.held, |choice| choice.input.into()));
        }
    }

    fn change_to(&mut self, input: usize) {
        if input != self.held {
            self.coming = Some((input, self.dice.random_range(self.delays.clone())));
        }
    }
}
