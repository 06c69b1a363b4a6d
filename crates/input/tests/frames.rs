mod support;

use rainline_input::{Controls, MAX_FRAME, Pacer};
use rainline_movement::{Character, Command, DVec3, Solid, Tuning, World};

const FRAME_RATES: [f64; 5] = [30.0, 60.0, 144.0, 240.0, 77.7];

/// A key, and when it goes down and up.
type Press = (&'static str, f64, f64);

/// The commands that these hands make at one frame rate. `mouse` is the counts moved by each time.
fn play(fps: f64, tick_rate: u32, seconds: f64, presses: &[Press], mouse: impl Fn(f64) -> f64) -> Vec<Command> {
    let mut strokes: Vec<_> =
        presses.iter().flat_map(|&(key, down, up)| [(down, key, true), (up, key, false)]).collect();
    strokes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut strokes = strokes.into_iter().peekable();
    let (mut controls, mut pacer) = (support::controls(""), Pacer::default());
    let (mut commands, mut moved) = (Vec::new(), 0.0);
    let ticks = (seconds * f64::from(tick_rate)) as usize;
    for now in (0..).map(|frame| f64::from(frame) / fps) {
        while let Some((time, key, down)) = strokes.next_if(|stroke| stroke.0 <= now) {
            controls.keys.record(key, down, time);
        }
        // A browser reports whole counts, once a frame.
        controls.look.move_mouse(mouse(now).round() - moved, 0.0);
        moved = mouse(now).round();
        commands.extend(pacer.frame(now, tick_rate).map(|moment| controls.command_at(moment)));
        controls.look.end_frame();
        if commands.len() >= ticks {
            break;
        }
    }
    commands.truncate(ticks);
    commands
}

fn strafe_gain(preset: &str, fps: f64) -> f64 {
    let mut tuning = Tuning::preset(preset).unwrap();
    tuning.set("jump.auto_hop", 1.0).unwrap();
    // Quake 3 strafes with forward held, the others without.
    let forward_until = if preset == "quake3" { 9.0 } else { 0.702 };
    let presses = [("KeyW", 0.003, forward_until), ("Space", 0.651, 9.0), ("KeyD", 0.702, 2.103), ("KeyA", 2.103, 9.0)];
    // Sweeps right, then back to the left.
    let mouse = |time: f64| 1100.0 * (1.0 - ((time - 0.7).max(0.0) * std::f64::consts::PI / 1.4).cos());
    let world = World::new([Solid::cuboid(DVec3::NEG_Y, DVec3::new(500.0, 2.0, 500.0)).unwrap()]);
    let mut character = Character::new(&tuning, DVec3::ZERO);
    for command in play(fps, tuning.time.tick_rate, 3.4, &presses, mouse) {
        character.step(&world, &command);
    }
    character.state().velocity.with_y(0.0).length() - tuning.ground.speed
}

#[test]
fn one_strafe_gains_the_same_speed_at_every_frame_rate() {
    for preset in ["default", "halflife", "quake3", "titanfall2"] {
        let gains = FRAME_RATES.map(|fps| strafe_gain(preset, fps));
        println!("{preset}: {gains:?}");
        assert!(gains[0] > 0.5, "{preset} must gain speed for this to mean anything: {gains:?}");
        assert!(gains.iter().all(|gain| (gain / gains[3] - 1.0).abs() < 0.01), "{preset}: {gains:?}");
    }
}

#[test]
fn the_picture_advances_evenly_at_every_frame_rate() {
    for fps in FRAME_RATES {
        let (mut pacer, mut ticks) = (Pacer::default(), 0);
        for frame in 0..500 {
            let now = f64::from(frame) / fps;
            ticks += pacer.frame(100.0 + now, 120).count();
            assert!(((ticks as f64 + pacer.blend()) / 120.0 - now).abs() < 1e-9, "{fps} fps, frame {frame}");
        }
    }
}

#[test]
fn a_long_frame_or_a_pause_never_fast_forwards() {
    let mut pacer = Pacer::default();
    assert_eq!(pacer.frame(0.0, 120).count(), 0);
    assert_eq!(pacer.frame(60.0, 120).count(), (MAX_FRAME * 120.0) as usize);
    pacer.pause();
    assert_eq!(pacer.frame(90.0, 120).count(), 0);
    assert_eq!(pacer.frame(89.0, 120).count(), 0);
}

#[test]
fn presses_shorter_than_a_tick_each_count() {
    for fps in FRAME_RATES {
        let presses = [("Space", 0.101, 0.102), ("Space", 0.103, 0.104)];
        let commands = play(fps, 120, 0.3, &presses, |_| 0.0);
        let held: Vec<usize> = (0..commands.len()).filter(|&tick| commands[tick].jump).collect();
        assert_eq!(held, [12, 14], "{fps} fps");
    }
}

#[test]
fn an_action_is_held_while_any_of_its_keys_is() {
    let commands = play(60.0, 100, 0.5, &[("KeyW", 0.005, 0.205), ("ArrowUp", 0.105, 0.305)], |_| 0.0);
    assert_eq!(commands.iter().filter(|command| command.forward == 1.0).count(), 30);
}

#[test]
fn releasing_everything_forgets_held_and_queued_keys() {
    let (mut controls, mut pacer) = (support::controls(""), Pacer::default());
    let mut last_command =
        |controls: &mut Controls, now| pacer.frame(now, 120).map(|at| controls.command_at(at)).last();
    last_command(&mut controls, 0.0);
    assert!(controls.keys.record("KeyW", true, 0.0));
    assert!(!controls.keys.record("ControlLeft", true, 0.0));
    assert_eq!(last_command(&mut controls, 0.05).unwrap().forward, 1.0);
    controls.keys.record("Space", true, 0.06);
    controls.keys.release_all();
    assert_eq!(last_command(&mut controls, 0.1), Some(Command::default()));
}
