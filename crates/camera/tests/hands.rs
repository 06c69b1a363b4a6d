use rainline_camera::{CameraTunables, Hands, Held, Shake, Viewmodel, ViewmodelTunables};
use rainline_movement::{Character, Command, DVec3, Solid, Tuning, World};
use rainline_tuning::Tunables;

const UP: Hands = Hands { raised: 1.0, aimed: 0.0, reloading: None, is_braced: false };
const AIMING: Hands = Hands { aimed: 1.0, ..UP };

/// Two seconds on a floor, after half a second of standing. A shot is fired on any tick that sprints.
fn film(tunables: ViewmodelTunables, hands: Hands, script: impl Fn(u32) -> Command) -> Vec<Held> {
    let world = World::new(Solid::cuboid(DVec3::NEG_Y, DVec3::new(200.0, 2.0, 200.0)));
    let (mut character, mut model) = (Character::new(&Tuning::default(), DVec3::ZERO), Viewmodel::default());
    let commands = std::iter::repeat_n(Command::default(), 60).chain((0..240).map(script));
    let held = commands.map(|command| {
        character.step(&world, &command).events.iter().for_each(|event| model.feel(&tunables, event));
        if command.sprint {
            model.recoil(&tunables, 1.0);
        }
        model.follow(&tunables, character.state(), [command.yaw, command.pitch], hands, character.dt());
        model.held(1.0)
    });
    held.collect::<Vec<_>>().split_off(60)
}

fn usual(hands: Hands, script: impl Fn(u32) -> Command) -> Vec<Held> {
    film(ViewmodelTunables::default(), hands, script)
}

fn at_rest(hands: Hands) -> Held {
    usual(hands, |_| Command::default())[239]
}

fn spread(film: &[Held], part: impl Fn(DVec3) -> f64) -> f64 {
    let values = || film.iter().map(|held| part(held.pose.position));
    values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)
}

fn muzzle(held: Held) -> DVec3 {
    held.pose.rotation * DVec3::NEG_Z
}

#[test]
fn it_trails_a_turn_and_bobs_with_a_run() {
    let turning_left = usual(UP, |tick| Command { yaw: f64::from(tick) * 0.02, ..Command::default() });
    assert!(muzzle(turning_left[239]).x > 0.02);
    assert!(spread(&usual(UP, |_| Command::default()), |at| at.y) < 1e-4);
    assert!(spread(&usual(UP, |_| Command { forward: 1.0, ..Command::default() }), |at| at.y) > 0.01);
}

#[test]
fn a_jump_a_landing_and_a_shot_each_move_it_and_it_comes_back() {
    let jump = usual(UP, |tick| Command { jump: tick == 0, ..Command::default() });
    assert!(spread(&jump[..60], |at| at.y) > 0.01 && spread(&jump[70..], |at| at.y) > 0.015);
    let shot = usual(UP, |tick| Command { sprint: tick == 0, ..Command::default() });
    assert!(spread(&shot, |at| at.z) > 0.02 && muzzle(shot[6]).y > 0.04);
    for film in [jump, shot] {
        assert!(film[239].pose.position.distance(at_rest(UP).pose.position) < 1e-4);
    }
}

#[test]
fn aiming_centres_it_and_tilts_it_with_movement() {
    assert!(at_rest(UP).pose.position.x > 0.1);
    assert!(at_rest(AIMING).pose.position.truncate().length() < 1e-6 && muzzle(at_rest(AIMING)).z < -0.9999);
    let strafing = usual(AIMING, |_| Command { right: 1.0, ..Command::default() })[239];
    assert!(((strafing.pose.rotation * DVec3::Y).x.asin().to_degrees() - 6.5).abs() < 0.2);
}

#[test]
fn it_is_lowered_to_draw_turned_to_reload_and_turned_away_at_a_wall() {
    assert!(at_rest(Hands { raised: 0.0, ..UP }).pose.position.y < at_rest(UP).pose.position.y - 0.25);
    assert!(muzzle(at_rest(Hands { reloading: Some(0.5), ..UP })).y > 0.2);
    let braced = at_rest(Hands { is_braced: true, ..UP });
    assert!(braced.bracing > 0.99 && muzzle(braced).y > 0.7 && at_rest(UP).bracing == 0.0);
}

#[test]
fn every_tunable_changes_how_it_moves() {
    let busy = |tick| Command {
        right: 1.0,
        yaw: f64::from(tick) * 0.01,
        jump: tick == 60,
        sprint: tick == 9,
        ..Command::default()
    };
    ViewmodelTunables::default().each(&mut |tunable, _| {
        let mut none = ViewmodelTunables::default();
        none.each_mut(&mut |other, field| _ = (other == tunable).then(|| field.store(0.0)));
        assert!(film(none, UP, busy) != usual(UP, busy), "{}", tunable.key);
    });
}

#[test]
fn a_shake_falls_off_with_distance_and_dies_away() {
    let turn_after = |distance: f64, seconds: f64, shake: f64| {
        let mut camera = Shake::default();
        camera.feel(1.0, distance, 40.0);
        camera.advance(seconds);
        camera.turn(&CameraTunables { shake, ..CameraTunables::default() }).length()
    };
    let near = turn_after(0.0, 0.02, 1.0);
    assert!(near > 0.02 && (turn_after(20.0, 0.02, 1.0) - near / 4.0).abs() < 1e-12);
    assert_eq!([turn_after(40.0, 0.02, 1.0), turn_after(0.0, 0.02, 0.0)], [0.0; 2]);
    assert!(turn_after(0.0, 1.5, 1.0) < 1e-4);
}
