// Made by scripts/bindings.sh from the C headers. Do not edit.
import type { Bytes, FindPathHook, Given, Id, LandHook, MapSource, Numbers, Owner, ReadFileHook, ThinkHook, View } from "../basics.js";

export type Status = "ok" | "bad_input" | "file" | "stale_handle" | "out_of_memory" | "damaged" | "too_new" | "mismatch";

/** Why the host's character would attack. */
export type Engagement = "ordered" | "automatic";

/** A part of a body. */
export type Zone = "unknown" | "head" | "chest" | "belly" | "legs";

export type Habitat = "land" | "water" | "air";

export type Sex = "none" | "female" | "male";

/** A body plan, such as `VELD_ANATOMY_QUADRUPED`. */
export type Anatomy = "quadruped" | "hopper" | "bird" | "fish" | "insect" | "figure" | "serpent";

export type ShapeKind = "ellipse" | "polygon" | "line";

export type FeatureKind = "forest" | "road" | "water" | "bridge" | "wall" | "gate" | "structure" | "keep_out" | "raise" | "level" | "hill" | "ramp" | "block" | "rock" | "tree" | "bed" | "den" | "burrow" | "perch" | "water_hole";

export type Mover = "veld" | "host_velocity" | "host_orders";

export type MoveOutcome = "moving" | "arrived" | "unreachable";

export type OrderKind = "release" | "go" | "hold" | "follow" | "herd" | "come" | "home";

/** What a body is doing, for choosing its animation. */
export type AnimalAction = "idle" | "travel" | "graze" | "alert" | "crouch" | "bite" | "flinch" | "sleep" | "feed" | "rest" | "drink" | "hide" | "sit" | "call";

/** What an onlooker would say that an animal is doing. */
export type AnimalActivity = "idle" | "feed" | "drink" | "rest" | "sleep" | "watch" | "travel" | "flee" | "hunt" | "fight" | "hidden";

/** How it carries itself, whatever it is doing. */
export type Mood = "calm" | "frightened" | "stalking";

/** The AI's level of detail (LOD), by the group's distance from the nearest anchor. */
export type Tier = "near_anchor" | "far_from_anchor" | "dormant";

/** How tame an animal is. */
export type Tameness = "wary" | "tolerant" | "owned";

export type EventKind = "spawn" | "flee" | "hunt" | "give_up" | "alarm" | "call" | "bite_start" | "bite" | "hurt" | "death" | "wave" | "scatter" | "flyover" | "removed" | "arrived" | "unreachable" | "despawn" | "birth" | "blood" | "carcass_gone" | "trapped" | "contact_call" | "trust" | "shy" | "refuse";

export type Activity = "flyover" | "orbit" | "land" | "peck" | "scatter" | "wheel" | "idle" | "walk" | "hop" | "fly" | "flee" | "hover" | "dormant";

export type Engine = "godot" | "unity" | "unreal";

/** The motions that an animator chooses among. */
export type Clip = "idle" | "graze" | "alert" | "crouch" | "sleep" | "peck" | "walk" | "stalk" | "trot" | "run" | "hop" | "flap" | "glide" | "swim" | "bite" | "startle" | "death" | "rest" | "drink" | "eat" | "call" | "jump" | "limp" | "sit" | "lie_down" | "get_up" | "turn_left" | "turn_right" | "shake" | "groom" | "pounce" | "kick" | "collapse";

/** What a joint is to the animator. Only the body is needed, and every other role lies below it. */
export type JointRole = "none" | "body" | "neck" | "head" | "jaw" | "ear" | "tail" | "upper_leg" | "lower_leg" | "foot" | "wing" | "wing_tip" | "arm" | "arm_tip" | "loins" | "neck_base" | "eyelids" | "folded_wings" | "trunk" | "spine";

/** Which of its species' bodies an animal has. The common one is the look with nothing laid over it. */
export type BodyForm = "common" | "female" | "male" | "young";

export type Detail = "full" | "minimal";

/** What the joints of a pose are given in. */
export type PoseSpace = "parent" | "model" | "skin";

export type Priority = "survival" | "interest" | "routine" | "ambient";

/** What became of a row in a think. */
export type RowOutcome = "fired" | "declined" | "wrong_light" | "wrong_state" | "outranked" | "not_reached";

export type Biome = "water" | "ice" | "tundra" | "boreal_forest" | "cold_desert" | "grassland" | "shrubland" | "temperate_forest" | "temperate_rainforest" | "desert" | "savanna" | "seasonal_forest" | "rainforest" | "wetland";

export type LifeKind = "flora" | "fauna" | "funga";

export type SizeClass = "tiny" | "small" | "medium" | "big" | "huge";

export type LifeRole = "tree" | "shrub" | "grass" | "herb" | "succulent" | "climber" | "moss" | "herbivore" | "omnivore" | "insectivore" | "carnivore" | "decomposer" | "mycorrhizal" | "parasite" | "lichen";

export type BodyPlan = "none" | "quadruped" | "hopper" | "bird" | "bat" | "fish" | "insect" | "crawler" | "serpent";

export type HeatKind = "presence" | "routes" | "kills" | "mass";

export type JsonKind = "absent" | "null" | "flag" | "number" | "text" | "list" | "object";

export type PathKind = "whole" | "partial" | "unreachable";

export type LogLevel = "note" | "warning" | "error";

/** Bits. */
export type Cover = "none" | "forest" | "road" | "blocked";

export type Block = "air" | "solid" | "water" | "foliage" | "barrier";

/** What a group is at, by its needs and the hour. */
export type Bout = "undecided" | "feed" | "rest" | "travel" | "drink";

export type ActorKind = "soldier" | "player" | "civilian" | "campfire" | "marker";

/** Bits: the rules of placement that a site breaks. */
export type Objections = "none" | "blocked" | "water" | "road" | "structure" | "actor" | "keep_out";

export type SiteFate = "chosen" | "rejected" | "crowded" | "outscored";

export type SettingKind = "number" | "whole" | "flag" | "text" | "word" | "species" | "colour" | "tags" | "numbers" | "object" | "other";

export type SchemaKind = "map" | "species" | "rig_map";

export type SignKind = "print" | "droppings" | "bed" | "blood";

/** How an animal was moving when it left a sign. */
export type SignGait = "stand" | "walk" | "trot" | "run" | "limp";

/** The host's fog of war: whether the player sees this spot now. */
export type VisibilityHook = (position: Vec3) => boolean;

/** The height of the surface nearest to a point, or the point's own y where that is not known. */
export type FloorHook = (x: number, y: number, z: number) => number;

/** `message` lasts only for the call. */
export type LogHook = (level: LogLevel, message: string) => void;

export type SurfaceHook = (at: Vec3) => Given<Surface>;

export type SweepHook = (sweep: Sweep) => Given<SweepResult>;

export type IsOpenHook = (body: Passability, at: Vec3) => boolean;

export type FreeRunHook = (sweep: Sweep) => number;

export type SeesHook = (eye: Vec3, target: Vec3) => boolean;

export type ConnectedHook = (body: Passability, from: Vec3, to: Vec3) => boolean;

/** A point or direction seen from above. */
export interface Vec2 {
  x: number;
  z: number;
}

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** An upright box of any height. */
export interface Bounds {
  low: Vec2;
  high: Vec2;
}

/** A closed range of values. */
export interface Interval {
  low: number;
  high: number;
}

/** Names an animal while it lives. */
export interface AnimalHandle {
  of: "animal";
  index: number;
  /** 0 names none. */
  generation: number;
}

/** Names one of the host's characters until it is removed. */
export interface ActorHandle {
  of: "actor";
  index: number;
  /** 0 names none. */
  generation: number;
}

/** What a player can see. No animal appears or vanishes in it, even behind a wall. */
export interface FieldOfView {
  /** Radians either side of the actor's yaw. */
  angle: number;
  /** Metres; 0 for no view. */
  range: number;
}

/** One of the host's characters, as animals perceive it. */
export interface Actor {
  tags: string[] | null;
  position: Vec3;
  /** The host's own value, which comes back in events. */
  user: Id;
  /** Metres. */
  radius: number;
  /** Metres. */
  height: number;
  /** 1 is an armed person or squad, 0.3 a civilian, 0 a thing. */
  strength: number;
  /** Whether animals near it are kept awake. */
  anchor: boolean;
  /** False for a camera or a marker. */
  perceptible: boolean;
  /** Radians. */
  yaw: number;
  /** The share, 0 to 1, that it takes off the range at which it is seen. */
  stealth: number;
  view: FieldOfView;
}

export interface ActorMove {
  actor: ActorHandle | null;
  position: Vec3;
  /** Radians. */
  yaw: number | null;
}

export interface Hurt {
  /** Points of health. */
  amount: number;
  /** Who is blamed, if anyone. */
  by: ActorHandle | null;
  /** The animal whose bite this confirms, if no actor is to blame. */
  byAnimal: AnimalHandle | null;
  /** Where it came from, when there is no actor. */
  from: Vec3 | null;
  zone: Zone;
}

/** How a population's groups appear out of the players' view, and leave when they are far off. */
export interface Roaming {
  /** Tags of the actors that they appear around. With none it is `player`. */
  around: string[] | null;
  /** None appears while this many of the species are alive. */
  most: number;
  /** Mean seconds between tries. */
  interval: number;
  /** Metres from every such actor. */
  nearest: number;
  /** Metres from one of them. */
  farthest: number;
  /** Metres from all of them at which a group leaves. */
  leave: number;
  /** A place from which it cannot get this many metres away is an enclosure. */
  openRange: number;
  /** Seconds that the host has in which to veto one. */
  notice: number;
  /** The light in which they may appear: 0 is night and 1 is noon. */
  light: Interval;
}

/** A roaming group that is about to appear, unless the host vetoes it. */
export interface SpawnProposal {
  number: Id;
  /** An index into the map's species. */
  species: number;
  /** Members. */
  count: number;
  position: Vec3;
  /** The tick in which it appears. */
  due: number;
}

/** A box in which no group appears by roaming. */
export interface Exclusion {
  low: Vec3;
  high: Vec3;
}

/** How a group lives. A negative value, the default, stands for the species' own. */
export interface Traits {
  /** Metres a second when calm. */
  moveSpeed: number;
  /** Metres a second when fleeing or chasing. */
  fleeSpeed: number;
  /** Metres within which it notices threats. */
  alertRadius: number;
  /** Metres from home within which the group stays. */
  roamRadius: number;
  /** 0 never hunts; 1 takes on the worst odds. */
  aggression: number;
  /** Birds: metres above the ground. */
  flightHeight: number;
}

/** Where a kind of body can go. */
export interface Passability {
  /** Metres that its centre keeps from walls. */
  radius: number;
  /** Metres. */
  height: number;
  /** Tallest ledge that it climbs, metres. */
  stepUp: number;
  /** Tallest ledge that it steps off, metres. */
  drop: number;
  /** Steepest ground that it walks, radians. */
  slope: number;
  /** Deepest water that it enters, metres. */
  wadingDepth: number;
  /** Whether it enters forest. */
  forest: boolean;
  /** Above 0 it swims, and goes only where the water is this many metres deep. */
  leastDepth: number;
}

/** What a species is. `speciesSetting` reads its numbers. */
export interface Species {
  id: string;
  /** 0xRRGGBB. */
  colour: number;
  /** Whether it lives only in an ambience, and not in a world. */
  ambient: boolean;
  description: string;
  habitat: Habitat;
  plan: Anatomy | null;
  /** The path of a glTF file that takes the generated body's place, or empty. */
  model: string;
  /** The path of that model's rig map, or empty. */
  rigMap: string;
}

export interface MapSettings {
  /** What saves know the map by. */
  id: string | null;
  /** JSON: an object of species by their ids, as in a map file. They join the built-in ones. */
  species: string | null;
  /** The corner with the lowest x and z. */
  origin: Vec2;
  /** Metres along x and z. */
  extent: Vec2;
  /** Resolution in metres. */
  cell: number;
  hasSea: boolean;
  /** Metres. Ground below it is under water. */
  seaLevel: number;
  /** The seed of every random choice. */
  seed: Id;
  /** Metres from an anchor within which animals think at full rate. */
  nearSimulationRadius: number;
  /** Metres within which they think at a quarter. Beyond it they sleep. */
  farSimulationRadius: number;
  /** 0 to 24. */
  hour: number;
  /** Length of a whole day; 0 holds the hour still. */
  daySeconds: number;
  /** 0 to 1. */
  rain: number;
  /** Metres a second. */
  wind: Vec2;
  /** The game's own, which brains may name. */
  behaviours: Behaviours | null;
  /** The most animals that respawns, roaming and births may make. */
  cap: number;
}

export interface Feature {
  kind: FeatureKind;
  shape: ShapeKind;
  /** An ellipse's centre, a polygon's corners or a line's vertices. */
  points: Vec2[];
  /** Ellipse: its semi-axes in metres, before rotation. */
  radii: Vec2;
  /** Ellipse: radians that turn its x axis toward +z. */
  rotation: number;
  /** Line: its full width in metres. */
  width: number;
  /** Gate: stands open. Level: also lifts earlier blocks. */
  open: boolean;
  /** Metres. */
  height: number | null;
  /** Water: metres from the surface to the bed. */
  depth: number;
  /** Metres of slope just inside the outline; 0 is sheer. */
  edge: number;
  /** Hill: semi-axes of its flat top, in metres. */
  crown: Vec2;
  name: string | null;
  /** Water: if 0 the ground is left as it is, and the surface is at `height`, or else level with its bank. */
  dig: boolean;
}

/** One group, put exactly where it is wanted. */
export interface Group {
  /** Members. */
  count: number;
  home: Vec2;
  /** Metres from home within which the members start. */
  radius: number;
  traits: Traits;
  respawn: boolean;
  /** Seconds for each animal that it regains. Negative for the species' own. */
  respawnDelay: number;
  /** Metres. Where the ground has several levels, home is on the one nearest to this. */
  y: number | null;
  /** Waypoints for a `circuit` row. With none they are derived. */
  circuit: Vec2[] | null;
  /** Up to 8 tags that each member has besides its species'. */
  tags: string[] | null;
}

/** A disc in which a group makes its home. */
export interface SpawnArea {
  centre: Vec2;
  /** Metres. */
  radius: number;
}

/** Groups that Veld places. A negative number, the default, stands for the species' own. */
export interface Population {
  groups: number;
  groupSizeMin: number;
  groupSizeMax: number;
  /** 0 or 1. */
  respawn: number;
  /** Seconds for each animal that a group regains. */
  respawnDelay: number;
  /** Birds: seconds between flyovers. */
  flyoverIntervalMin: number;
  /** Birds: seconds; 0 makes the flocks resident. */
  flyoverIntervalMax: number;
  traits: Traits;
  /** Groups take them in turn. With none they are derived from the land. */
  areas: SpawnArea[] | null;
  /** Waypoints for a `circuit` row. With none they are derived. */
  circuit: Vec2[] | null;
  /** The most of the species that respawns, roaming and births may make. */
  cap: number;
  /** How its groups appear around players; null if they do not. */
  roaming: Roaming | null;
  /** How many more live as counts, spread evenly over the regions. */
  counted: number;
}

/** A group that is released once, at a set time. */
export interface Wave {
  packSize: number;
  /** Seconds from the start. */
  timing: number;
  den: SpawnArea;
  /** The announcement. */
  label: string | null;
  /** The place that it raids, before it goes back to its den. */
  toward: Vec2 | null;
  /** Seconds that it stays there; at most a quarter of a day. */
  stay: number;
  /** In place of `timing`: it comes when the clock next reads this, 0 to 24. */
  hour: number | null;
  /** If set it comes every day at the same hour. */
  repeat: boolean;
}

export interface NumberOverride {
  /** A path as errors give it, such as `species.lion.needs.starve`. The file need not have the key. */
  key: string;
  value: number;
}

export interface Control {
  mover: Mover;
  /** If set, a bite on it is only an event, which the host may confirm as a hurt. */
  hostDamage: boolean;
}

/** What an animal that the host moves would like to do. */
export interface MoveProposal {
  animal: AnimalHandle | null;
  user: Id;
  /** Metres a second for the coming tick, with its neighbours' push. */
  velocity: Vec2;
  /** Radians. */
  yaw: number;
  goal: Vec3 | null;
  /** Metres a second toward the goal. */
  speed: number;
  /** Metres from the goal that count as there. */
  arrivalRadius: number;
  /** Changes when the goal does, which is the time to plan again. */
  order: number;
  /** Metres a second upward, for a flier or a swimmer. */
  climb: number;
}

/** Where the host has put an animal. */
export interface MoveReport {
  animal: AnimalHandle | null;
  position: Vec3;
  outcome: MoveOutcome;
}

export interface Order {
  kind: OrderKind;
  position: Vec3;
  actor: ActorHandle | null;
  animal: AnimalHandle | null;
  /** Metres a second. With 0 it walks, and runs to catch up with whom it follows. */
  speed: number;
  /** Metres at which it follows. */
  distance: number;
  /** If set, not even survival comes before the order. */
  fearless: boolean;
  /** Metres from `animal` within which those of its species are gathered. */
  range: number;
}

export interface Adoption {
  /** A group of that species to join, or 0 for a new one with its home here. */
  group: number;
  position: Vec3;
  /** The host's own value. */
  user: Id;
  /** Radians. */
  yaw: number;
  /** Points. Negative, the default, for full health. */
  health: number;
  control: Control;
}

/** An animal, an actor or nobody. */
export interface Party {
  animal: AnimalHandle | null;
  actor: ActorHandle | null;
  /** The animal's id; 0 for anyone else. */
  id: Id;
  /** The host's own value for it. */
  user: Id;
}

/** One animal's traits, as multiples of its species'. */
export interface Heritage {
  speed: number;
  /** Multiplies its turn rate. */
  agility: number;
  /** Multiplies its alert radius. */
  senses: number;
  /** Multiplies its mass. */
  size: number;
}

export interface Animal {
  handle: AnimalHandle | null;
  /** Never used twice. */
  id: Id;
  /** The host's own value. */
  user: Id;
  /** The number of its group, from 1. */
  group: number;
  /** An index into the map's species. */
  species: number;
  action: AnimalAction;
  tier: Tier;
  position: Vec3;
  /** Metres a second over the last tick. */
  velocity: Vec2;
  /** Radians: 0 faces +z and a quarter turn faces +x. */
  yaw: number;
  /** The length of `velocity`. */
  speed: number;
  /** Points. */
  health: number;
  /** Whether it is in a fight with the host's characters. */
  hostile: boolean;
  behaviour: string;
  /** Its quarry, or whoever it menaces or follows. */
  target: Party;
  control: Control;
  /** Where to draw it: between the last two ticks. */
  smoothPosition: Vec3;
  /** Radians. */
  smoothYaw: number;
  /** Whether it appeared or moved in one jump, so that nothing should blend. */
  teleported: boolean;
  airborne: boolean;
  /** Metres a second upward over the last tick. */
  climb: number;
  owner: Party;
  persistent: boolean;
  sex: Sex;
  /** Kilograms. */
  mass: number;
  /** 0 to 10. */
  hunger: number;
  /** 1 down to 0. */
  endurance: number;
  /** Points of health a second. */
  bleeding: number;
  /** How grown it is, from 0 at birth to 1. */
  growth: number;
  heritage: Heritage;
  mood: Mood;
  /** How far a bite or a flinch has gone at the moment to draw, 0 to 1. */
  actionPhase: number;
  /** The head of its target, or else the place that its group is alarmed by. */
  attention: Vec3 | null;
  /** Its size against its species', from its growth and its heritage. */
  scale: number;
  /** Her id, while it is young and follows her. */
  mother: Id;
  activity: AnimalActivity;
  /** 0 when calm, 1 where it runs and 2 in a panic. */
  fear: number;
  /** Whether a walker is afloat. Its position is then its draught under water. */
  swimming: boolean;
  /** How far a jump has gone: above 0 and up to 1, or 0 if it is not jumping. */
  jumpPhase: number;
  /** The one person whom it is coming to trust, if any. */
  trustedActor: ActorHandle | null;
  /** 0 to 1. */
  trust: number;
  tameness: Tameness;
  /** Whoever is mounted on it, if anyone. */
  rider: ActorHandle | null;
}

export interface VeldEvent {
  kind: EventKind;
  /** Bite: whether the victim should reel. */
  stagger: boolean;
  /** The subject's species, as an index into the map's. */
  species: number;
  /** Points of health, or kilograms for a death. */
  amount: number;
  /** Seconds. */
  time: number;
  subject: Party;
  target: Party;
  position: Vec3;
  detail: string;
  /** Death: the food value of the body. */
  food: number;
  /** Hurt: the part of the body. */
  zone: Zone;
}

export interface RayHit {
  /** None for a miss, and for a carcass. */
  animal: AnimalHandle | null;
  position: Vec3;
  /** Metres. */
  distance: number;
  zone: Zone;
  /** Its id, if the ray met one. */
  carcass: Id;
}

export interface Creature {
  /** Never used twice, nor by an animal. */
  id: Id;
  /** The number of its flock, from 1; 0 for a critter. */
  group: number;
  /** An index into the map's species. */
  species: number;
  activity: Activity;
  /** False when too far from the viewer for small parts to matter. */
  detailed: boolean;
  position: Vec3;
  /** Radians. */
  yaw: number;
  /** Radians, after the yaw: positive lifts its nose. */
  pitch: number;
  /** Radians, after the pitch: positive lifts its left side. */
  roll: number;
  /** Metres a second. */
  speed: number;
  /** How far through the activity's clip it is, 0 to 1. */
  phase: number;
  /** An index into its critter's variants; 0 in a flock. */
  variant: number;
}

export interface Variant {
  name: string;
  /** How often it is picked. */
  weight: number;
}

export interface CritterTrigger {
  /** Negative for a random one. */
  variant: number;
  position: Vec2;
  /** Metres above the ground. Negative for the species' own. */
  height: number;
  /** Metres a second; for a circle, signed radians a second. */
  speed: number | null;
  /** Radians. */
  direction: number | null;
  /** Metres, of a circle or a hover's ring. Negative for the species' own. */
  radius: number;
  /** Slope that a climb gains each second. Negative for the species' own. */
  climb: number;
  /** Metres within which it picks its own spots. With 0 or less it uses the waypoints. */
  roam: number;
  /** Metres. Where the ground has several levels, the one nearest to this is meant. */
  level: number | null;
}

export interface AmbienceCounters {
  nearThinks: number;
  farThinks: number;
  dormantSkips: number;
  scatterEvents: number;
  /** Flyovers that have begun. */
  flyovers: number;
  /** Flyovers that reached the far side of the map. */
  flyoversCompleted: number;
}

export interface Axes {
  engine: Engine;
  /** The point of Veld's world that is the engine's (0, 0, 0). */
  origin: Vec3;
}

export interface Float3 {
  x: number;
  y: number;
  z: number;
}

/** A quaternion. */
export interface Rotation {
  x: number;
  y: number;
  z: number;
  w: number;
}

/** Scales, then turns, then moves. It never grows, so its arrays take no stride. */
export interface JointPose {
  rotation: Rotation;
  translation: Float3;
  scale: number;
}

export interface Joint {
  name: string;
  /** The index of a joint before this one, or -1. */
  parent: number;
  /** Its rest pose in its parent's space. The meshes are modelled in that pose. */
  rest: JointPose;
  role: JointRole;
  /** Which ear, leg, wing, arm or joint of the tail: left and then right, front to back. */
  limb: number;
  /** A foot's: where it touches the ground, in model space at rest; 0 to find it. */
  toe: Float3;
}

export interface ModelInfo {
  plan: Anatomy;
  jointCount: number;
  legCount: number;
  /** 0 if it has no texture. */
  textureColumns: number;
  textureRows: number;
}

export interface Influence {
  joint: number;
  weight: number;
}

export interface Vertex {
  position: Float3;
  normal: Float3;
  /** The four weights add up to 1. */
  first: Influence;
  second: Influence;
  third: Influence;
  fourth: Influence;
  /** Across the texture. */
  u: number;
  /** Down the texture. */
  v: number;
  /** Times its tint, in linear light, 0 to 1. */
  shade: number;
  /** An index into a palette's tints. A triangle has only one. */
  tint: number;
}

/** Indices of vertices, anticlockwise as seen from outside. */
export interface Triangle {
  a: number;
  b: number;
  c: number;
}

/** A breed or a pelt. */
export interface Palette {
  name: string;
  /** How often it is picked, against the others. */
  weight: number;
}

export interface Tint {
  /** What it colours, such as `coat` or `belly`. */
  role: string;
  /** 0xRRGGBB, in sRGB. */
  colour: number;
  /** Whether it gives its own light. */
  glows: boolean;
}

/** One of a studio's own animations. It plays in place. */
export interface KeyedClip {
  clip: Clip;
  seconds: number;
  /** Metres that the body travels in one cycle of a gait; with 0 it is measured. */
  stride: number;
  /** Every joint in its parent's space, at even times from start to end. */
  frames: JointPose[];
}

/** All that animation needs to know of an animal at one moment: what a server replicates. */
export interface Cue {
  /** The animal's id, which keeps its loops out of step with others'. */
  id: Id;
  position: Vec3;
  /** An index into the map's species, for the host to choose an animator by. */
  species: number;
  /** Radians: 0 faces +z and a quarter turn faces +x. */
  yaw: number;
  /** Radians, after the yaw: positive lifts its nose. With `oriented`. */
  pitch: number;
  /** Radians, after the pitch: positive lifts its left side. With `oriented`. */
  roll: number;
  scale: number;
  /** Health in any unit. A drop in it plays `startle`. */
  health: number;
  /** Health a second that it loses with no new hurt. */
  bleeding: number;
  /** How far a bite or a flinch has gone, 0 to 1. Below 0, the animator times it. */
  actionPhase: number;
  /** The phase of a wingbeat or a hop. Below 0, the animator keeps it. */
  cycle: number;
  /** From `position` to what it attends to, in the world's axes; 0 for nothing. */
  attention: Float3;
  action: AnimalAction;
  mood: Mood;
  airborne: boolean;
  /** If not, its pitch and roll follow from its path. */
  oriented: boolean;
  /** Whether it came here in one jump. */
  teleported: boolean;
  dead: boolean;
  /** Metres a second, so that one that comes into a crowd's view is already in its stride. */
  velocity: Float3;
  /** A critter's, which picks its palette in a crowd. If it is negative, the id does. */
  variant: number;
  /** False for one that is to have its minimal mesh however large it looks. */
  detailed: boolean;
  /** The share of a dead one that is gone, 0 to 1. */
  eaten: number;
  /** Whether a walker is afloat. Its position is then its draught under water. */
  swimming: boolean;
  /** How far a jump has gone: above 0 and up to 1, or 0 if it is not jumping. */
  jumpPhase: number;
  /** Which of its species' bodies it has in a crowd, by its sex and its age. */
  form: BodyForm;
}

/** What feet stand on. With neither, it is the level plane through the animal's position. */
export interface FloorSource {
  /** Feet stand on this world's ground. */
  world: World | null;
  /** If set, it is asked in place of a world. */
  height: FloorHook | null;
}

export interface AnimatorSettings {
  /** Set this if you play clips yourself. If not, strides lengthen with speed. */
  fixedStrides: boolean;
}

export interface ClipInfo {
  clip: Clip;
  loop: boolean;
  seconds: number;
  /** A gait's: metres a second at which it plays as it is sampled. */
  speed: number;
  /** A gait's: metres that the body travels in one cycle. */
  stride: number;
  /** A gait's: share of the cycle that a foot is planted. */
  stance: number;
  /** A bite's: the phase at which the jaws close. */
  contact: number;
}

export interface Motion {
  /** From model space to the world: scale, turn, and then move here. */
  position: Vec3;
  rotation: Rotation;
  scale: number;
  /** The one selected: a one-shot if any is playing, and else `base`. */
  clip: Clip;
  /** The gait, or the standing loop. */
  base: Clip;
  /** How far through `clip` it is, 0 to 1. */
  phase: number;
  /** Metres a second, smoothed. It drives both the gait and its phase. */
  speed: number;
  /** Radians that the head is turned to its left. */
  lookYaw: number;
  /** Radians that it is lifted. */
  lookPitch: number;
  /** A bit for each leg that is down, from the lowest. */
  planted: number;
  /** A bit for each that came down in the last advance: the cue for a footstep. */
  landed: number;
}

/** A clip that shows. The weights of those before the bite add up to 1, and one-shots lie over them. */
export interface Blend {
  clip: Clip;
  weight: number;
  /** 0 to 1. */
  phase: number;
}

export interface Foot {
  /** The toe's position in the world. */
  position: Vec3;
  planted: boolean;
  landed: boolean;
}

/** Where a rider's hips go: on the skin of the posed back, between the shoulders and the hips. */
export interface Seat {
  /** In the world. */
  position: Vec3;
  /** Takes +Y to the back's up and +Z to its forward, in the world. */
  rotation: Rotation;
  /** Metres from the spine to the flank, for the rider's legs; 0 for no seat. */
  halfWidth: number;
}

export interface Parameter {
  key: string;
  /** An angle is in radians, though a file gives degrees. */
  value: number;
}

/** One line of a brain: a behaviour, and when it applies. */
export interface BrainRow {
  priority: Priority;
  behaviour: string;
  /** Tags, or `kin`, `attacker`, `owner` and `ownerAttacker`. */
  targets: string[];
  /** A body with any of these is no target. */
  excluded: string[];
  /** The behaviour's own; the rest keep their defaults. */
  parameters: Parameter[];
  /** The waypoints of a `followPath` row. */
  points: Vec2[];
  /** Metres. */
  range: number | null;
  /** Radians either side of the heading. */
  angle: number | null;
  /** 0 is night and 1 is noon. */
  light: Interval;
  /** Share of full health. */
  health: Interval;
  aggression: Interval;
  /** 0 to 10. */
  hunger: Interval;
  /** Its say in the way that the animal goes, against the other rows'. */
  weight: number;
  /** Whether firing ends the visit. */
  last: boolean;
  /** 0 to 24. If `low` is the greater, it runs through midnight. */
  hour: Interval;
}

/** One of a row's targets that the animal has noticed. */
export interface Neighbour {
  party: Party;
  position: Vec3;
  /** Metres a second. */
  velocity: Vec3;
  /** Metres. */
  distance: number;
  /** 1 is an armed person. */
  strength: number;
}

/** All that a behaviour is told. It lasts only for the call. */
export interface Situation {
  self: Party;
  position: Vec3;
  /** Radians. */
  yaw: number;
  /** Share of full. */
  health: number;
  /** 0 to 10. */
  hunger: number;
  /** 0 is night and 1 is noon. */
  light: number;
  /** Seconds. */
  time: number;
  home: Vec2;
  /** The centre of its group. */
  centre: Vec2;
  traits: Traits;
  /** Whether this row led the last think. */
  leading: boolean;
  /** Whether it has reached its last goal. */
  arrived: boolean;
  /** Whether it could not. */
  blocked: boolean;
  /** A random number from 0 up to 1, out of the animal's own stream. */
  random: number;
  /** The row's values, in the order that they were declared. */
  parameters: number[];
}

/** What a behaviour asks for. It starts as zeros. A part that is not finite or not in range is ignored. */
export interface Wish {
  /** Metres a second toward the goal. With 0 it goes at its calm speed. */
  speed: number;
  /** Where to go, by a path. */
  goal: Vec2 | null;
  /** Blended with the other rows' by weight, until the next think. */
  velocity: Vec3;
  action: AnimalAction | null;
  /** An index into the targets. */
  bite: number | null;
}

export interface CustomBehaviour {
  name: string;
  /** The keys that its rows may set, with their defaults. */
  parameters: Parameter[] | null;
  think: ThinkHook;
}

/** docs/guides/biota.md gives the range and meaning of each. */
export interface BiotaSettings {
  floraTemperatureMin: number;
  floraTemperatureBest: number;
  floraMoisture: number;
  faunaProductivity: number;
  carnivorePreyMin: number;
  carnivoreScale: number;
  fungaMoisture: number;
  fungaFloraWeight: number;
  fungaTemperatureMin: number;
  regionBonus: number;
  floraSlots: number;
  faunaSlots: number;
  fungaSlots: number;
  floraPoints: number;
  faunaPoints: number;
  fungaPoints: number;
}

export interface CellClimate {
  /** The year's mean in degrees Celsius, from -100 to 100. */
  temperature: number;
  /** 0 to 1. */
  moisture: number;
  biome: Biome | null;
}

/** Whole cell indices. */
export interface GridPlace {
  x: number;
  z: number;
}

/** What follows from the climate of a cell. Densities run from 0 to 1. */
export interface BiotaCell {
  biome: Biome;
  flora: number;
  fauna: number;
  funga: number;
  /** The mean fauna density of the cell and of its neighbours that are not water. */
  prey: number;
}

/** The members of one family that have one size and one role. Its text lasts as long as the program. */
export interface Archetype {
  taxonClass: string;
  order: string;
  family: string;
  kind: LifeKind;
  sizeClass: SizeClass;
  role: LifeRole;
  bodyPlan: BodyPlan;
  /** Bit n is for the biome with the value n. */
  biomes: number;
  /** Degrees Celsius. */
  coldest: number;
  hottest: number;
  /** Moisture, 0 to 1. */
  driest: number;
  wettest: number;
}

/** An archetype in a cell, with its duplicates added up. */
export interface Inhabitant {
  /** Its index among the archetypes. */
  archetype: number;
  /** The slots that it fills. */
  count: number;
  /** What they cost together. */
  points: number;
  /** Lasts as long as the biota. */
  label: string;
}

export interface CensusSettings {
  /** Along the area's longer side, 1 to 2,048. */
  cells: number;
  /** The area that the heat maps cover. All zeros stands for the map's terrain. */
  area: Bounds;
  /** Least seconds between looks at the animals. */
  interval: number;
  /** Most animals to look at for each simulated second. */
  budget: number;
  /** Of the ratio. When there would be more, every other one is dropped. */
  mostSamples: number;
}

export interface CensusMember {
  handle: AnimalHandle | null;
  id: Id;
  group: number;
  species: number;
  position: Vec3;
  /** Kilograms. */
  mass: number;
  /** Its sex, as a filter spells it. */
  sex: string;
}

/** Totals for the members of one group that match the filter. */
export interface CensusGroup {
  group: number;
  species: number;
  members: number;
  mass: number;
  centre: Vec2;
}

export interface CensusTally {
  alive: number;
  groups: number;
  /** Kilograms, of those alive. */
  mass: number;
  /** How many more live as counts in regions. */
  counted: number;
  /** At their species' mass. */
  countedMass: number;
}

/** Predators and prey at one time. Both include the animals that live as counts. */
export interface RatioSample {
  time: number;
  predators: number;
  prey: number;
}

/** Square cells, along x and then z. */
export interface HeatGrid {
  origin: Vec2;
  /** Metres. */
  cell: number;
  columns: number;
  rows: number;
}

export interface CrowdCamera {
  position: Vec3;
  forward: Float3;
  up: Float3;
  /** Radians from the top of the picture to the bottom. */
  fieldOfView: number;
  /** Metres from the top to the bottom. Above 0 it has no perspective. */
  orthographicHeight: number;
  /** Pixels. */
  width: number;
  /** Pixels. */
  height: number;
  /** Metres at which animals have faded out. */
  range: number;
  /** What instances' positions are measured from. Far from 0, give the camera's position. */
  origin: Vec3;
}

/** An animal's size on the screen is that of the diagonal of the box round it. */
export interface CrowdSettings {
  /** From this size it has its full mesh. */
  fullPixels: number;
  /** From this size it is near: it has an animator, with planted feet, in every frame. */
  nearPixels: number;
  /** Below this size it is not drawn, unless it glows. */
  leastPixels: number;
  /** The largest on the screen get those places. */
  mostNear: number;
  /** Metres outside the view within which it is kept, for its shadow. */
  margin: number;
  /** Metres from the camera within which it is kept even behind it. */
  surround: number;
  /** Seconds that a change of detail takes. */
  fadeSeconds: number;
}

/** One animal to draw: skin the mesh by its pose, scale it, turn it, and move it to `position`. */
export interface CrowdInstance {
  /** From the camera's `origin`. */
  position: Float3;
  scale: number;
  rotation: Rotation;
  /** An index into its batch's poses. */
  pose: number;
  /** An index into its model's palettes. */
  palette: number;
  /** Draw the pixels whose dither value, 0 to 1, lies from this up to `ditherTo`. */
  ditherFrom: number;
  /** While it changes mesh it is in two batches, which share the pixels. */
  ditherTo: number;
  id: Id;
  /** Metres a second. */
  speed: number;
  clip: Clip;
  /** Whether it is near, and has planted feet. */
  animated: boolean;
}

/** All that are drawn with one mesh. The batches of one form of a species share their poses. */
export interface CrowdBatch {
  /** An index into the map's species. */
  species: number;
  detail: Detail;
  /** Each model has its own. A new one is the time to upload it. */
  revision: number;
  jointCount: number;
  poseCount: number;
  /** This many at the start change only with the revision. */
  fixedPoses: number;
  instanceCount: number;
  form: BodyForm;
  /** The stage of a carcass: 0 is whole, and 3 is bones. */
  eaten: number;
}

/** A near animal's foot has come down. */
export interface Footstep {
  id: Id;
  /** An index into the map's species. */
  species: number;
  /** The animal's, in metres a second. */
  speed: number;
  position: Vec3;
}

export interface CrowdHit {
  /** Of an animal, a carcass or a creature; 0 for a miss. */
  id: Id;
  /** An index into the map's species. */
  species: number;
  dead: boolean;
  zone: Zone;
  position: Vec3;
  /** Metres. */
  distance: number;
}

export interface DebugLayers {
  /** Draw each body's outline and heading, coloured by its LOD tier. */
  bodies: boolean;
  /** The way to its goal. */
  paths: boolean;
  /** A line to its target. */
  targets: boolean;
  /** Draw each animal's alert radius. */
  senses: boolean;
  /** Draw each group's home and range. */
  groups: boolean;
  /** Label each animal with its behaviour. */
  labels: boolean;
}

export interface DebugLine {
  from: Vec3;
  to: Vec3;
  colour: number;
}

/** A horizontal circle. */
export interface DebugCircle {
  centre: Vec3;
  /** Metres. */
  radius: number;
  colour: number;
}

export interface DebugLabel {
  position: Vec3;
  text: string;
  colour: number;
}

/** A value in a JSON file. Its texts last until the next call with the same file. */
export interface JsonValue {
  kind: JsonKind;
  /** The value as a map's reader would take a flag; false if it is none. */
  flag: boolean;
  /** As a map's reader takes it, so "12" is 12; NaN for what is no number. */
  number: number;
  /** Its key, if it is a member of an object. */
  key: string;
  /** A string's content, or any other scalar's spelling. */
  text: string;
  /** The value as JSON, on one line and with no comments. Empty if it is absent. */
  json: string;
}

export interface JsonSetting {
  path: string;
  json: string;
}

/** If a call that takes one fails, `finished` is not called. */
export interface FileSource {
  read: ReadFileHook;
}

export interface Carcass {
  /** The animal's own. Bait gets a new one. */
  id: Id;
  /** An index into the map's species. */
  species: number | null;
  position: Vec3;
  /** Radians. */
  yaw: number;
  /** Kilograms that are left. */
  mass: number;
  food: number;
  secondsLeft: number;
  /** True if the carcass never rots and is never eaten. */
  kept: boolean;
  /** The size that the animal had, against its species'. */
  scale: number;
  sex: Sex;
  /** How grown the animal was, 0 to 1. */
  growth: number;
  /** The share of its mass that is gone, 0 to 1. */
  eaten: number;
}

/** A `feed` row finds it by the tag `bait`, or by its own. */
export interface Bait {
  position: Vec3;
  food: number;
  /** Seconds until it is gone. */
  seconds: number;
  tag: string | null;
  /** Times the usual trust that its food wins. */
  appeal: number;
  /** Who offers it, if anyone. An animal that eats it comes to trust them. */
  by: ActorHandle | null;
}

/** What hungry grazers eat. Each cell holds some, and regrows a share of what it lacks. */
export interface ForageSettings {
  /** Metres. */
  cell: number;
  /** Food in a full cell. */
  capacity: number;
  /** The share, each second. */
  regrowth: number;
}

/** Names a feature of a running world, through saves and patches to the map. */
export interface FeatureHandle {
  of: "feature";
  /** 0 names none. */
  id: Id;
}

export interface Surface {
  /** False where the ground cannot answer; nothing else is then set. */
  loaded: boolean;
  /** Metres, of what a foot would touch: the land, a deck or the bed under water. */
  height: number;
  /** Metres of water above `height`. */
  waterDepth: number;
  /** Metres that a wall, building, rock or tree stands above `height`. */
  obstacle: number;
  forest: boolean;
  road: boolean;
  bridge: boolean;
  /** Closed to every walker. */
  blocked: boolean;
}

/** A body's attempt to move. */
export interface Sweep {
  body: Passability;
  from: Vec3;
  /** Metres. */
  step: Vec2;
}

export interface SweepResult {
  /** False where the ground cannot answer; the body then stays where it is. */
  loaded: boolean;
  /** Whether something turned the body aside or stopped it. */
  touched: boolean;
  /** Where the body ends, on the surface. */
  position: Vec3;
  /** Metres that it can go on in any direction, on the plane below, unchecked. */
  clear: number;
  /** Metres that the surface gains for each metre along x. */
  riseX: number;
  /** Metres that the surface gains for each metre along z. */
  riseZ: number;
}

export interface PathRequest {
  body: Passability;
  /** The search stops after about this many nodes. */
  budget: number;
  from: Vec3;
  to: Vec3;
}

export interface Path {
  kind: PathKind;
  /** Corners written. The start is not one. */
  points: number;
  /** Nodes visited. */
  work: number;
}

/** How a world runs, and the host's memory, threads and log. */
export interface WorldSettings {
  /** Ticks a second, 5 to 240. */
  tickRate: number;
  /** Work for path searches in a simulated second, in nodes. */
  pathBudget: number;
  /** Most seconds that one advance simulates; the rest is dropped. */
  maxCatchUp: number;
  /** Hears of what does not stop a call, on the thread that made the call. */
  log: LogHook | null;
  /** If true, each tick reads the clock, for `phaseTimes`. */
  timePhases: boolean;
}

export interface WorldInfo {
  ticks: number;
  /** Seconds. */
  time: number;
  /** Ticks a second. */
  tickRate: number;
  /** How many animals are alive. */
  animals: number;
  /** Bytes held from the allocator. */
  memoryUsed: number;
  /** The extent of the ground. */
  bounds: Bounds;
  seed: Id;
}

/** Totals since the world was made. */
export interface Counters {
  nearThinks: number;
  farThinks: number;
  /** Thinks that sleeping animals would have had if near. */
  dormantSkips: number;
  fleeEvents: number;
  huntEvents: number;
  /** Bites that landed. */
  bites: number;
  spawns: number;
  /** Also counted in `spawns`. */
  respawns: number;
  deaths: number;
  removals: number;
  waves: number;
  stallReleases: number;
  pathSearches: number;
  /** Pathfinding work in nodes, as `pathBudget` counts it. */
  pathWork: number;
  despawns: number;
  /** Not counted in `spawns`. */
  births: number;
  /** Deaths by a bite. */
  kills: number;
  starvations: number;
}

/** Seconds spent in each phase of a tick, summed since the world was made. */
export interface PhaseTimes {
  /** Freeing what nothing uses. */
  upkeep: number;
  /** Waking groups, choosing their level of detail and noticing stuck animals. */
  tiers: number;
  /** Hunger, endurance, wounds and births. */
  vitals: number;
  /** The counts, and turning them into groups and back. */
  regions: number;
  /** Sorting bodies and carcasses into their grids. */
  index: number;
  /** Perception and decisions. */
  think: number;
  /** Pathfinding. */
  route: number;
  /** Steering, separation and collision with the ground. */
  move: number;
  /** Bites and deaths. */
  contact: number;
  /** Respawns, waves and roaming groups. */
  population: number;
}

/** A rectangle of cells to fill in, at most 36 by 36. Each array has a zero for each cell, row by row. */
export interface LandPatch {
  /** The first cell's column, counted along x from the map's origin. */
  column: number;
  /** The first cell's row, counted along z from the origin. */
  row: number;
  columns: number;
  rows: number;
}

/** Land that a world pulls in a patch at a time, and keeps until it is told that the ground has changed. */
export interface LandSource {
  /** Whether `fill` may be called from inside a task. */
  threadSafe: boolean;
  /** Stands for the land in the map's content hash. */
  contentHash: string;
  fill: LandHook;
}

/** A ground that the host answers for. The same question must get the same answer until the world is told that the ground has changed. Only `surface` and `sweep` are needed: Veld can work out the rest from them. */
export interface HostGround {
  /** Whether the hooks may run on several threads at once. */
  threadSafe: boolean;
  /** Stands for the ground in the map's content hash. */
  contentHash: string;
  bounds: Bounds;
  /** Metres: the y of a place that is given with none, such as a spawn area. */
  defaultLevel: number;
  surface: SurfaceHook;
  sweep: SweepHook;
  isOpen: IsOpenHook | null;
  freeRun: FreeRunHook | null;
  sees: SeesHook | null;
  connected: ConnectedHook | null;
  findPath: FindPathHook | null;
}

/** A block's place, counted from the origin; or a count of blocks along each axis. */
export interface BlockIndex {
  x: number;
  y: number;
  z: number;
}

export interface BlockBox {
  first: BlockIndex;
  extent: BlockIndex;
}

export interface VoxelSettings {
  /** Blocks: at most 262144 along x and z, and 4096 along y. */
  extent: BlockIndex;
  /** The lowest corner of block (0, 0, 0). */
  origin: Vec3;
  /** Metres along a block's edge, 0.1 to 16. */
  block: number;
}

/** The body that a navmesh is built for. Every species on it goes where this one can. */
export interface NavmeshSettings {
  /** Metres that the mesh keeps from walls and edges. */
  radius: number;
  /** Metres of headroom. */
  height: number;
  /** Tallest ledge, metres. */
  stepUp: number;
  /** Steepest ground, radians. */
  slope: number;
  /** Resolution in metres. */
  cell: number;
}

export interface Insight {
  /** This animal's traits, after its heritage, its wounds and its hunger. */
  traits: Traits;
  /** Metres: what the light and its sleep leave of its alert radius, in the open. */
  sight: number;
  /** Metres at which it scents a body that is straight upwind, in this weather. */
  smell: number;
  /** Where it is walking to. */
  goal: Vec2 | null;
  /** Its place on the ring around its target. */
  ringSlot: Vec2 | null;
  /** Metres. */
  ringRadius: number;
  groupSize: number;
  /** The size that respawns and births bring the group back to. */
  groupFullSize: number;
  /** Whether it starts no hunt for now. */
  groupResting: boolean;
  groupHome: Vec3;
  groupCentre: Vec2;
  /** The place that it is alarmed by, if `groupAlarmed`. */
  groupAlarm: Vec2;
  groupAlarmed: boolean;
  /** A place that it shuns. */
  groupDanger: Vec2 | null;
  /** Where one of it was hurt, or where it last fed on a carcass. */
  groupKill: Vec2 | null;
  /** Where it drinks. */
  groupWater: Vec2 | null;
  /** The nearest trees that it knows of. */
  groupCover: Vec2 | null;
  /** Its den, its perch or its last bed. */
  groupShelter: Vec2 | null;
  groupBout: Bout;
  /** It goes to drink at 1. */
  groupThirst: number;
  /** Seconds of rest that it is owed. */
  groupTiredness: number;
}

/** What a rider asks of a mount. It holds until the next. */
export interface Reins {
  /** Metres a second. With 0 it stops, and turns on the spot to `direction`. */
  speed: number;
  /** Of any length. With none it keeps its heading. */
  direction: Vec2;
}

export interface LevelInfo {
  bounds: Bounds;
  /** Metres. */
  cell: number;
  /** Whether it takes a navmesh to hold it: one floor that can be reached lies over another, or it was given where to walk. Its terrain then has only the highest. */
  layered: boolean;
  /** The features in its terrain. */
  obstacles: number;
}

export interface MapInfo {
  /** What saves know the map by. */
  id: string;
  name: string;
  /** The extent of its land, or of the ground that takes its place. */
  bounds: Bounds;
  /** The land's resolution in metres. */
  cell: number;
  /** Metres in one unit of the file's coordinates. */
  unit: number;
  seed: Id;
}

/** One group that is put exactly where it is wanted. */
export interface PlacedGroup {
  species: string;
  home: Vec2;
  count: number;
  /** Metres from home within which the members start. */
  radius: number;
  /** The name of a scripted actor, or empty. A world does not act on it. */
  owner: string;
}

/** One of the people who stand in for a game's. A world does not act on them, but placement keeps away. */
export interface ScriptedActor {
  name: string;
  kind: ActorKind;
  /** 1 is an armed person. */
  strength: number;
  position: Vec2;
}

/** What derived placement looks for. Each field weighs a measure that runs from 0 to 1. */
export interface PlacementSettings {
  /** Deep among trees. */
  cover: number;
  /** In the open beside trees. */
  fringe: number;
  /** On high ground. */
  relief: number;
  /** Far from buildings and people. */
  room: number;
  /** At the water's edge. */
  shore: number;
}

export interface SiteScore {
  position: Vec2;
  /** The sum of `terms`. */
  score: number;
  /** Each of the species' preferences, times how far the site meets it. */
  terms: PlacementSettings;
  /** The rules that the site breaks. With any, no group is placed here. */
  objections: Objections[];
}

export interface PlacementCandidate {
  site: SiteScore;
  /** Drawn from the map's seed, and added to the score. */
  luck: number;
  fate: SiteFate;
}

/** Squares in which animals live as counts until an anchor comes near. A map has them if it has a climate, or a population that is counted. */
export interface RegionSettings {
  /** Metres. */
  side: number;
  /** Times the usual rate at which counts spread to emptier neighbours. */
  migration: number;
  /** 0 for no seasons. */
  yearSeconds: number;
  /** Share by which what the coldest land supports swings over a year. */
  seasonality: number;
  /** With a climate: times the densities of real animals. */
  abundance: number;
}

export interface RegionInfo {
  bounds: Bounds;
  /** Whether an anchor is near, so that its counts have become animals. */
  live: boolean;
  /** How many of the given species live there as a count. */
  count: number;
}

/** A box that has been unloaded, and whose bytes have not been loaded again. */
export interface UnloadedRegion {
  box: Bounds;
  animals: number;
  carcasses: number;
}

export interface Replay {
  /** At the end, or at the first difference. */
  ticks: number;
  /** At that tick. */
  hash: string;
  /** The first tick whose hash is not the recorded one, if `differs`. */
  firstDifference: number;
  differs: boolean;
}

/** The keys of one sort of object. */
export interface SettingsTable {
  /** As in docs/reference/files.md: `map`, `species`, `row`, `doGraze` and so on. */
  name: string;
  about: string;
}

/** One key. Where a file may give it in several ways, this is the first. */
export interface SettingInfo {
  key: string;
  kind: SettingKind;
  /** Whether it is a list of values of that kind. */
  list: boolean;
  meaning: string;
  /** Its values in words, such as `0 to 120 m`. */
  takes: string;
  /** As files have it, so angles are in degrees. Empty for a plain number. */
  unit: string;
  /** Its default as JSON. Empty if that follows from something else. */
  fallback: string;
  /** The least that a number may be, or any of the numbers in a list. */
  low: number;
  high: number;
  table: string;
  count: number;
  needed: boolean;
}

export interface SettingChoice {
  word: string;
  /** May be empty. */
  meaning: string;
}

export interface Clock {
  /** 0 to 24, at this moment. */
  hour: number;
  /** Length of a whole day; 0 holds the hour still. */
  daySeconds: number;
}

export interface Weather {
  /** 0 to 1. */
  rain: number;
  /** Metres a second. */
  wind: Vec2;
}

/** A mark that an animal has left on the ground. */
export interface Sign {
  /** The id of the animal that left it. */
  id: Id;
  kind: SignKind;
  gait: SignGait;
  position: Vec3;
  /** Seconds of the world's time at which it was left. */
  time: number;
  /** An index into the map's species. */
  species: number;
  /** Radians: the way that the animal was going. */
  yaw: number;
  /** The animal's size against its species'. */
  scale: number;
  /** Seconds since it was left. */
  age: number;
  /** From 1 when it is new to 0, at which it is gone. Rain wears it down faster. */
  freshness: number;
}

/** How many signs a world keeps, and how long each kind lasts in dry weather. */
export interface SignSettings {
  /** Five eighths of this room is for prints, and an eighth for each other kind. */
  most: number;
  /** How long a print lasts in dry weather. */
  printSeconds: number;
  /** The same for droppings. */
  droppingSeconds: number;
  /** The same for a bed. */
  bedSeconds: number;
  /** The same for blood. */
  bloodSeconds: number;
  /** Times as fast that all of them fade in a downpour. */
  rainWear: number;
}

/** An imitation of an animal's call. Animals that have an `answer` row for that species come to it. */
export interface Lure {
  position: Vec3;
  /** The id of the species that it imitates. */
  species: string;
  /** Metres that it carries, times each animal's hearing. */
  radius: number;
  /** Seconds for which they go on looking for the caller. */
  seconds: number;
}

export interface VeldMap extends Owner {
  /** In the order of the `species` index of animals, birds and events. */
  species(): Species[];
  /** Reads a species file, which may extend the map's species and name its behaviours. The id is the file's name in `path`, without its extension, and it replaces any species with that id. */
  addSpecies(data: Bytes, path: string): string[];
  /** The tags of a species, given by its index, besides its id. */
  speciesTags(species: number): string[];
  /** One of a species' settings, by its path and in its unit in a species file, such as `body.mass`. A flag is 0 or 1, and a word is its index among the choices that the settings tables give. Only in `veld/full`. */
  speciesSetting(species: number, key: string): number;
  /** Changes a species' setting. A running world takes it with `reloadSpecies`. Only in `veld/full`. */
  setSpeciesSetting(species: number, key: string, value: number): void;
  /** Where a species can go, for questions to the ground. */
  passability(species: number): Passability;
  setSeed(seed: Id): void;
  /** Metres, row by row, stretched over the land: the first is at its origin and the last at the far corner. */
  setHeights(heights: ArrayLike<number>, columns: number, rows: number): void;
  addFeature(feature: Given<Feature>): void;
  addGroup(species: string, group: Given<Group>): void;
  /** Replaces the species' population, if it has one, but keeps its waves. */
  setPopulation(species: string, population: Given<Population>): void;
  addWave(species: string, wave: Given<Wave>): void;
  /** Of everything that shapes the simulation, for a lobby to compare. */
  contentHash(): string;
  /** Likely mistakes, such as a misspelt key or a den in a river, one on each line. */
  check(): string[];
  /** A copy in which each population has the spawn areas that a world would derive. Only in `veld/full`. */
  placeWildlife(): { placed: VeldMap; warnings: string[] };
  /** `data`, the file that `placed` came from, with the spawn areas that it lacks. Nothing else changes. Only in `veld/full`. */
  writeSpawnAreas(data: Bytes): Uint8Array;
  /** A species file with every value of one of the map's species in it, which extends nothing. Only in `veld/full`. */
  writeSpecies(species: string): string;
  /** Changes the map. The numbers are checked when a world is made from it. */
  addCritter(species: string, trigger: Given<CritterTrigger>): void;
  /** `height` is metres above the ground. If it is negative, each flier keeps its own. */
  addWaypoint(position: Vec2, height?: number): void;
  /** A critter's looks, in the order of a creature's `variant`. A species with one look may have none. */
  variants(species: number): Variant[];
  /** Sets a map's origin, extent and heights from a terrain in an engine's axes and units, with `columns` samples along the engine's x. `corner` is where the first sample lies if it is 0. `extent` reaches from there to the last, and upward is what a sample of 1 stands for. */
  setEngineHeights(axes: Given<Axes>, corner: Vec3, extent: Vec3, samples: ArrayLike<number>, columns: number): void;
  /** The file of a species that wears a model, with its hit shape, for `addSpecies`. It extends one of the map's species, and names the model by `path`. Only in `veld/full`. */
  rigModel(path: string): string;
  /** For the models of a map that was made in code. */
  setFiles(files: Given<FileSource>): void;
  /** Changes the map. The numbers are checked when a world is made from it. */
  setForage(settings: Given<ForageSettings>): void;
  /** The land takes the place of the map's heights. Features lie on top. */
  setLand(source: Given<LandSource>): void;
  setGround(ground: Given<HostGround>): void;
  /** The map and its worlds share the voxels, and keep them alive. Only in `veld/full`. */
  setVoxels(voxels: Voxels): void;
  /** Builds one from a level's triangles, which also block sight. Each has three indices, anticlockwise seen from the side that is walked on. It fails in a library that was built without Recast. Only in `veld/full`. */
  setNavmesh(vertices: readonly Vec3[] | Numbers, indices: ArrayLike<number>, settings?: Given<NavmeshSettings> | null): void;
  /** Gives a map the terrain from a level's last survey, in place of the ground that it had. Its own features lie on top. */
  setLevel(level: Level): void;
  /** The map and its worlds share the navmesh, and keep it alive. Only in `veld/full`. */
  useNavmesh(navmesh: Navmesh): void;
  info(): MapInfo;
  /** Each may be given to `addFeature` or `addFeature` as it is. */
  features(): Feature[];
  groups(): PlacedGroup[];
  /** Those of a species' population. `placeWildlife` adds any that are derived. */
  spawnAreas(species: string): SpawnArea[];
  scriptedActors(): ScriptedActor[];
  /** Writes a score for each of `count` points. Only in `veld/full`. */
  scoreSites(world: World, species: string, points: readonly Vec2[] | Numbers): SiteScore[];
  /** The sites that placement weighs for a species, best first, and what becomes of each. It goes by the species' population, as if that had no spawn areas, or with none by the species' own numbers. Only in `veld/full`. */
  surveyPlacement(world: World, species: string): PlacementCandidate[];
  /** Changes the map. The numbers are checked when a world is made from it. */
  setRegions(settings: Given<RegionSettings>): void;
  /** Stretches a climate file's bytes over the map. The biota generated from it say which species live where. `file` is for messages. */
  setClimate(data: Bytes, file?: string | null, settings?: Given<BiotaSettings> | null): void;
}

export interface World extends Owner {
  addActor(actor: Given<Actor>): ActorHandle;
  removeActor(actor: ActorHandle): void;
  /** Changes everything about it but its handle. */
  updateActor(handle: ActorHandle, actor: Given<Actor>): void;
  /** Tells of one of the host's characters attacking another, for animals that the victim owns. */
  reportAttack(victim: ActorHandle, by: ActorHandle): void;
  /** Where the host last put it; or where the world has, while it rides and when a ride ends. */
  actorPosition(actor: ActorHandle): Vec3;
  moveActor(actor: ActorHandle, position: Vec3): void;
  /** Makes all of the moves, or none. */
  moveActors(moves: readonly Given<ActorMove>[]): void;
  isLegalTarget(animal: AnimalHandle, engagement: Engagement): boolean;
  /** Takes health at once. An animal left with none is removed by the next tick. */
  hurt(animal: AnimalHandle, hurt: Given<Hurt>): void;
  /** Wakes and alarms every group within `radius` metres, times its hearing. */
  makeNoise(position: Vec3, radius: number): void;
  spawnProposals(): SpawnProposal[];
  vetoSpawn(number: Id): void;
  /** Replaces those set before. A map's keep-out features exclude too. */
  setExclusions(exclusions: readonly Given<Exclusion>[]): void;
  /** A persistent animal never despawns, nor does one with an owner, orders, rows or tags of its own, or one that the host moves. */
  setPersistent(animal: AnimalHandle, persistent: boolean): void;
  spawnGroup(species: string, group: Given<Group>): number;
  /** Takes in one animal that the host has placed. */
  adopt(species: string, adoption: Given<Adoption>): AnimalHandle | null;
  /** Takes an animal out of the world. Its group does not replace it. */
  removeAnimal(animal: AnimalHandle): void;
  /** Goes to the nearest open ground, unless the host moves this animal. */
  teleport(animal: AnimalHandle, position: Vec3, yaw: number): void;
  setUserValue(animal: AnimalHandle, user: Id): void;
  giveOrder(animal: AnimalHandle, order: Given<Order>): void;
  /** The order that it is under, or `release`. One that is done has become `hold`. */
  order(animal: AnimalHandle): Order;
  setControl(animal: AnimalHandle, control: Given<Control>): void;
  /** One for each awake animal that the host moves, from the last tick. */
  moveProposals(): MoveProposal[];
  /** Answers proposals. An animal that is not reported has stayed where it was. */
  reportMoves(reports: readonly Given<MoveReport>[]): void;
  /** The living animals, in an order that only spawns and deaths change. */
  animals(): Animal[];
  /** As `animals`, with no copy. */
  viewAnimals(): View<Animal>;
  /** An animal that is gone is no error: it comes back as zeros, with a handle that names none. */
  animal(handle: AnimalHandle): Animal | null;
  /** The living members of a species, given by its index. */
  alive(species: number): number;
  /** What happened in the last step or advance, and through the calls that came before it, in order. */
  events(): VeldEvent[];
  /** The handle of an id from a save or from the network. It names none if no living animal has that id. */
  findAnimal(id: Id): AnimalHandle | null;
  /** The animals whose bodies reach within `radius` metres, seen from above, nearest first. */
  findInRadius(centre: Vec2, radius: number): AnimalHandle[];
  /** The first animal or carcass that a shot meets within `reach` metres, unless the ground or a solid stops it. A body is a few capsules, in the stance and at the place of the last tick. */
  castRay(origin: Vec3, direction: Vec3, reach: number): RayHit | null;
  /** The same through the ground and solids, for picking with a cursor. */
  pick(origin: Vec3, direction: Vec3, reach: number): RayHit | null;
  /** Whether neither the ground nor a solid lies between two points. */
  isClearShot(from: Vec3, to: Vec3): boolean;
  /** A cue for each living animal, in the order of `animals`. */
  cues(): Cue[];
  /** As `cues`, with no copy. */
  viewCues(): View<Cue>;
  /** Of the carcasses but for bait. Each has its animal's id, so that the same animation goes on into death. */
  carcassCues(): Cue[];
  /** A copy of its own rows if it has been given any, and else of its species'. */
  brain(animal: AnimalHandle): Brain;
  /** Gives one animal a copy of the rows. */
  setBrain(animal: AnimalHandle, brain: Brain): void;
  /** Gives an animal its species' rows again. */
  resetBrain(animal: AnimalHandle): void;
  /** What would become of each of its rows if it thought now. It changes no result. */
  explain(animal: AnimalHandle): RowOutcome[];
  /** Its own tags, besides its species'. The text lasts until this is next called for the world. */
  tags(animal: AnimalHandle): string[];
  /** Replaces an animal's own tags, up to 8. With a count of 0, `tags` may be null. */
  setTags(animal: AnimalHandle, tags: readonly string[]): void;
  /** The party's actor, or else its animal, or else nobody. */
  setOwner(animal: AnimalHandle, owner: Given<Party>): void;
  /** Draws the animals within `radius` metres of `centre`. The next three functions read the shapes. Only in `veld/full`. */
  draw(layers: Given<DebugLayers>, centre: Vec2, radius: number): void;
  /** Only in `veld/full`. */
  debugLines(): DebugLine[];
  /** As `debugLines`, with no copy. */
  viewDebugLines(): View<DebugLine>;
  /** Only in `veld/full`. */
  debugCircles(): DebugCircle[];
  /** Only in `veld/full`. */
  debugLabels(): DebugLabel[];
  /** The food that is left in the cell at a place; 0 off the map. */
  forage(at: Vec2): number;
  /** The carcasses and bait, oldest first. */
  carcasses(): Carcass[];
  /** Takes up to `mass` kilograms. A carcass with nothing left is removed. */
  harvest(carcass: Id, mass: number): number;
  /** A carcass that is kept neither rots nor is eaten. */
  keepCarcass(carcass: Id, keep: boolean): void;
  /** Puts it exactly there, as when it is dragged or carried. */
  moveCarcass(carcass: Id, position: Vec3, yaw: number): void;
  removeCarcass(carcass: Id): void;
  /** Puts down bait, and gives an id that the calls on carcasses accept. */
  placeBait(bait: Given<Bait>): Id;
  /** Tells of a change to the host's own ground, or that part of it has been loaded or unloaded. */
  groundChanged(box: Given<Bounds>): void;
  /** Changes the terrain, so it fails for a map with a ground of its own. Animals in the way are moved clear. */
  addFeature(feature: Given<Feature>): void;
  /** As `addFeature`, and gives the handle by which the feature is changed or removed. */
  createFeature(feature: Given<Feature>): FeatureHandle;
  /** Takes away a feature that was added, or one of the map's. The ground is then as if it had never been. */
  removeFeature(handle: FeatureHandle): void;
  /** Replaces a feature. It keeps its handle, and its place in the order in which features apply. */
  changeFeature(handle: FeatureHandle, feature: Given<Feature>): void;
  /** Opens or shuts every gate of that name. */
  setGate(name: string, open: boolean): void;
  /** Fails with `VELD_STATUS_STALE_HANDLE` if it is gone. Its points and name last until this is next called for the world. It may be edited, and given to `changeFeature`. */
  feature(handle: FeatureHandle): Feature;
  /** The features of that name, in the order in which they apply. */
  findFeatures(name: string): FeatureHandle[];
  /** The features whose bounds overlap a box, in the same order. */
  featuresIn(box: Given<Bounds>): FeatureHandle[];
  /** The surface nearest in height to `at`. */
  surface(at: Vec3): Surface;
  /** Whether the body may stand here. */
  isOpen(body: Given<Passability>, at: Vec3): boolean;
  /** Moves a body as far as it can go, sliding along what it meets. */
  sweep(sweep: Given<Sweep>): SweepResult;
  /** The share of the step, 0 to 1, that the body can walk in a straight line. */
  freeRun(sweep: Given<Sweep>): number;
  /** Whether nothing solid lies between two points. */
  sees(eye: Vec3, target: Vec3): boolean;
  /** Whether the body can walk between two points without a very long way round. */
  connected(body: Given<Passability>, from: Vec3, to: Vec3): boolean;
  /** `capacity` is at least 1. */
  findPath(request: Given<PathRequest>, capacity: number): { corners: Vec3[]; path: Path };
  /** What could not be placed when it was made or loaded, one on each line. Null gives empty text. */
  warnings(): string[];
  /** Runs one tick. It fails only for want of memory, and the tick is then run without what needed it. */
  step(): void;
  /** Runs as many whole ticks as `seconds` and the remainder from earlier calls make up. */
  advance(seconds: number): void;
  /** Takes the species of a map that has been read again. Indices then follow that map, so make any ambience anew. It fails if a species in use is missing. Earlier snapshots can no longer be restored. Only in `veld/full`. */
  reloadSpecies(map: MapSource): void;
  /** `size`, here and wherever one struct is written, is its sizeof. */
  info(): WorldInfo;
  counters(): Counters;
  /** All zeros unless the world was made with `timePhases`. */
  phaseTimes(): PhaseTimes;
  /** Equal inputs at equal ticks give equal hashes on every machine. */
  hash(): string;
  lookInto(animal: AnimalHandle): Insight;
  /** Feeds an animal by hand. It comes to trust the actor, if it can be tamed. */
  feed(animal: AnimalHandle, by: ActorHandle, food: number): void;
  /** From 0 to 1, in place of its trust in anyone else. It fails for a species that cannot be tamed. */
  setTrust(animal: AnimalHandle, person: ActorHandle, trust: number): void;
  /** Moves the home of an animal's group: where it lives, goes at night and goes when it is sent home. */
  setHome(animal: AnimalHandle, position: Vec3): void;
  /** From now on the world moves the actor with the animal, and the animal goes by the reins. It leaves its group, and takes no orders until it is dismounted. */
  mount(animal: AnimalHandle, rider: ActorHandle): void;
  /** Whether `mount` would let this rider on. */
  canMount(animal: AnimalHandle, rider: ActorHandle): boolean;
  ride(animal: AnimalHandle, reins: Given<Reins>): void;
  /** The animal stops and holds. It gives a place beside it, on open ground, where the rider has been put. */
  dismount(animal: AnimalHandle): Vec3;
  /** How many of a species, given by its index, live as counts. `alive` has the rest. */
  counted(species: number): number;
  regionCount(): number;
  /** One region. Their indices go along x, and then z. */
  region(index: number, species: number): RegionInfo;
  /** Takes the animals and carcasses in a box out of the world, as bytes for the host to keep. The low edges are in the box and the high ones are not. Until they are loaded, their handles are stale, they count toward the caps, and their groups do not replace them. Only in `veld/full`. */
  unloadRegion(box: Given<Bounds>): Uint8Array;
  /** Puts them back, with the same ids and handles. After a crash, newer or older bytes of the same box and game will do. Bytes that are already loaded are refused. Only in `veld/full`. */
  loadRegion(data: Bytes): void;
  /** Gives up every unloaded region within a box, for when the bytes are lost. Their groups refill. Only in `veld/full`. */
  abandonRegion(box: Given<Bounds>): void;
  /** The boxes that are unloaded, oldest first. */
  unloadedRegions(): UnloadedRegion[];
  /** The cues of the animals, carcasses and creatures within `radius` metres, as packets laid end to end. Each but the last is full, and can be sent alone and unreliably. Only in `veld/full`. */
  packCues(ambience: Ambience | null, centre: Vec2, radius: number): Uint8Array;
  /** `ambience` may be null. `host` is the game's own data, which may be null if it has no length. */
  save(ambience?: Ambience | null, host?: Bytes | null): Uint8Array;
  /** Only in `veld/full`. */
  takeSnapshot(snapshot: Snapshot): void;
  /** The snapshot must be of a world with the same content and tick rate. Only in `veld/full`. */
  restore(snapshot: Snapshot): void;
  /** Logs every change from now on, with the hash once in `hashInterval` ticks. Only in `veld/full`. */
  startRecording(hashInterval?: number): void;
  /** Only in `veld/full`. */
  stopRecording(): Uint8Array;
  /** Sets the light, from 0 for night to 1 for noon, in place of the clock's. */
  setLight(light: number): void;
  /** Makes the light follow the clock again. */
  resetLight(): void;
  setClock(clock: Given<Clock>): void;
  setWeather(weather: Given<Weather>): void;
  light(): number;
  clock(): Clock;
  weather(): Weather;
  /** Starts keeping signs, in place of the map's `signs`. With a `most` of 0 it stops. */
  setSignSettings(settings: Given<SignSettings>): void;
  /** The signs within `radius` metres, newest first. It fails if the world keeps none. */
  findSigns(centre: Vec2, radius: number): Sign[];
  /** Those left in the last step or advance, and through the calls that came before it, in order. */
  newSigns(): Sign[];
  /** Wakes the groups that hear it. Of more than 64 at a time, the oldest is forgotten. */
  playLure(lure: Given<Lure>): void;
  /** How much people have hunted about a place: 1 for each kill and its share for a wound, halved with each day since. From 2.5 the ground is hunted hard. */
  huntingPressure(at: Vec2): number;
}

export interface Ambience extends Owner {
  /** What could not be placed when it was made, one on each line. Null gives empty text. */
  warnings(): string[];
  /** Moves everything on by up to a second. `focus` is the point that the camera looks at. */
  advance(world: World, seconds: number, focus: Vec2): void;
  /** For a pooled species the id names the trigger, and not a bird. */
  addCritter(world: World, species: string, trigger: Given<CritterTrigger>): Id;
  removeCritter(id: Id): void;
  creatures(): Creature[];
  /** As `creatures`, with no copy. */
  viewCreatures(): View<Creature>;
  /** The creatures to draw: near enough to the focus, and not under fog. */
  visibleCreatures(isVisible?: VisibilityHook | null): Creature[];
  /** What happened in the last advance. */
  events(): VeldEvent[];
  counters(): AmbienceCounters;
  /** A cue for each creature, in the order of `creatures`. */
  cues(): Cue[];
  /** The birds and critters alone, to keep beside a snapshot, which holds none. Only in `veld/full`. */
  snapshot(): Uint8Array;
}

export interface Snapshot extends Owner {
}

export interface Voxels extends Owner {
  /** Change blocks only between ticks, and then pass the box's bounds to `groundChanged`. Only in `veld/full`. */
  fill(box: Given<BlockBox>, block: Block): void;
  /** One block for each in the box. x varies fastest, then z, then y. Only in `veld/full`. */
  setBlocks(box: Given<BlockBox>, blocks: readonly Block[] | Uint8Array): void;
  /** Air outside the ground. Only in `veld/full`. */
  block(at: BlockIndex): Block;
  /** In metres, with the blocks around it, whose ways a change in the box may open or close. Only in `veld/full`. */
  boundsOf(box: Given<BlockBox>): Bounds;
  /** Only in `veld/full`. */
  memoryUsed(): number;
}

export interface Behaviours extends Owner {
  /** Adds a behaviour, up to 64. If the call fails, `finished` is not called. */
  add(behaviour: Given<CustomBehaviour>): void;
}

export interface Brain extends Owner {
  /** Warnings from reading its JSON, one on each line. Null gives empty text. */
  warnings(): string[];
  /** What the rows point at lasts until the brain is next changed. A row may be altered and passed back. */
  rows(): BrainRow[];
  /** Before the row at `index`, which is the number of rows to add one at the end. */
  insert(index: number, row: Given<BrainRow>): void;
  replace(index: number, row: Given<BrainRow>): void;
  remove(index: number): void;
  /** The row at `from` ends at `to`, and the others keep their order. */
  move(from: number, to: number): void;
}

/** Its destroy function accepts null. Nothing that is made from it needs it to last. */
export interface Model extends Owner {
  /** Likely mistakes that were found in making it, one to a line. Null has none. */
  warnings(): string[];
  /** Replaces any of the same clip. Its frames are checked when an animator is made. Only in `veld/full`. */
  setClip(clip: Given<KeyedClip>): void;
  info(): ModelInfo;
  joints(): Joint[];
  /** From model space to each joint's at rest: the inverse bind poses. */
  bindPoses(): JointPose[];
  vertices(detail?: Detail): Vertex[];
  /** As `vertices`, with no copy. */
  viewVertices(detail?: Detail): View<Vertex>;
  triangles(detail?: Detail): Triangle[];
  /** As `triangles`, with no copy. */
  viewTriangles(detail?: Detail): View<Triangle>;
  /** A critter's go in the order of its variants. */
  palettes(): Palette[];
  tints(palette: number): Tint[];
  /** Which palette an animal wears. It depends only on the id and the weights. */
  paletteOf(id: Id): number;
  /** Red, green, blue and alpha bytes in sRGB, row by row from the top. It multiplies the tints. */
  texture(): Uint8Array;
  /** A .glb file of a model that has no texture, with the clips that a species plays on it. Only in `veld/full`. */
  bake(map: MapSource, species: number): Uint8Array;
}

/** How one species moves. It never changes, so any number of threads may share it. */
export interface Animator extends Owner {
  /** The clips that it plays. Only in `veld/full`. */
  clips(): ClipInfo[];
  /** One of them alone, in place on the plane y = 0, with each joint in its parent's space. Only in `veld/full`. */
  sample(clip: Clip, phase: number, jointCount: number): JointPose[];
}

/** One animal's motion. */
export interface VeldAnimation extends Owner {
  /** Makes it as it was when it was created, for another animal. Only in `veld/full`. */
  reset(): void;
  /** Makes it the same as another, for a rollback. Only in `veld/full`. */
  copy(from: VeldAnimation): void;
  /** The clips whose weight is above 0. Only in `veld/full`. */
  blends(): Blend[];
  /** Each foot, in the order of the legs. Only in `veld/full`. */
  feet(): Foot[];
  /** The seat on a pose in parents' space, Veld's or your own. It is an error for a body that stands upright. Only in `veld/full`. */
  seat(joints: readonly Given<JointPose>[]): Seat;
}

export interface Biota extends Owner {
  /** Warnings from reading its climate file, one on each line. Only in `veld/full`. */
  warnings(): string[];
  /** Where each cell of a climate file lies. Any other biota has none. Only in `veld/full`. */
  places(): GridPlace[];
  /** Replaces the climate of the cells from `first` on. Densities follow at once, and the population stays. Only in `veld/full`. */
  setClimate(first: number, cells: readonly Given<CellClimate>[]): void;
  /** Replaces the settings. Densities follow at once, and the population stays. Only in `veld/full`. */
  setSettings(settings: Given<BiotaSettings>): void;
  /** Only in `veld/full`. */
  cells(): BiotaCell[];
  /** As `cells`, with no copy. */
  viewCells(): View<BiotaCell>;
  /** Replaces the population. Only in `veld/full`. */
  generate(seed: Id): void;
  /** True once a population has been generated or loaded. Null gives false. Only in `veld/full`. */
  hasPopulation(): boolean;
  /** Flora, then fauna, then funga. Only in `veld/full`. */
  inhabitants(cell: number): Inhabitant[];
  /** The population alone. No population gives no bytes. Only in `veld/full`. */
  save(): Uint8Array;
  /** Takes a save made on the same graph. No bytes give no population. Only in `veld/full`. */
  load(data: Bytes): void;
}

export interface Census extends Owner {
  /** Counts the matching animals now, and keeps them for the next three calls. Only in `veld/full`. */
  count(world: World): CensusTally;
  /** The animals that were counted, in order of id. Only in `veld/full`. */
  members(): CensusMember[];
  /** The groups that were counted, in order of number. Only in `veld/full`. */
  groups(): CensusGroup[];
  /** A tally for each of the map's species. Only in `veld/full`. */
  species(): CensusTally[];
  /** For the ratio and the heat maps, call it after every step or advance. Only in `veld/full`. */
  observe(world: World): void;
  /** Only in `veld/full`. */
  ratios(): RatioSample[];
  /** Only in `veld/full`. */
  grid(): HeatGrid;
  /** A value for each cell of the grid. Only in `veld/full`. */
  heat(kind: HeatKind): number[];
}

/** Everything that one camera sees. It needs neither the map nor the world to last. */
export interface Crowd extends Owner {
  setSettings(settings: Given<CrowdSettings>): void;
  /** Hides what is under the host's fog of war. `user` must last until this is next called. */
  setVisibility(isVisible?: VisibilityHook | null): void;
  /** Follows `reloadSpecies`. A species that has not changed keeps its model. Only in `veld/full`. */
  reloadSpecies(map: MapSource): void;
  /** A copy of a species' model. The crowd makes it now, if it has not yet come into view. */
  model(species: number): Model;
  /** A copy of the model of a batch, given by its index: its species' in that form, and as far eaten. */
  batchModel(batch: number): Model;
  /** Gives a species a copy of the host's own model, for all of its forms. */
  setModel(species: number, model: Model): void;
  /** Call once a frame, after `advance`, with the same seconds. If a model cannot be made that is an error, and the other species are still drawn. */
  update(world: World, ambience: Ambience | null, camera: Given<CrowdCamera>, seconds: number): void;
  /** The same from cues, one for each id. Feet stand on the ground of `world`, or with none on the level. */
  updateFromCues(cues: readonly Given<Cue>[], camera: Given<CrowdCamera>, seconds: number, world?: World | null): void;
  /** Forgets every animal, for when time has jumped. */
  clear(): void;
  /** Those of the last update, by species. None is empty. */
  batches(): CrowdBatch[];
  /** Those of a batch, given by its index. */
  instances(batch: number): CrowdInstance[];
  /** As `instances`, with no copy. */
  viewInstances(batch: number): View<CrowdInstance>;
  /** The joints of a batch's poses from `firstPose` on, one pose after another. A joint takes a vertex at rest to its place in model space, and is two RGBA32F texels. */
  joints(batch: number, firstPose: number): JointPose[];
  /** As `joints`, with no copy. */
  viewJoints(batch: number, firstPose: number): View<JointPose>;
  footsteps(): Footstep[];
  /** Writes each joint of an animal that is in view, in its parent's space, as an engine's bones are. */
  pose(id: Id, jointCount: number): JointPose[];
  /** Where a rider sits on an animal as it is drawn, near or far. There is none if it is not drawn, or stands upright. */
  seat(id: Id): Seat | null;
  /** The first that a ray meets within `reach` metres, by the very triangles of its posed mesh, but for horns. It knows nothing of the ground: ask `isClearShot`, or your engine. */
  castRay(origin: Vec3, direction: Vec3, reach: number): CrowdHit | null;
  /** `updateFromCues`, with a playback's. Only in `veld/full`. */
  updateFromPlayback(playback: CuePlayback, camera: Given<CrowdCamera>, seconds: number, world?: World | null): void;
}

export interface JsonFile extends Owner {
  /** Makes a cheap copy. Later edits to either leave the other alone. Only in `veld/full`. */
  copy(): JsonFile;
  /** Only in `veld/full`. */
  bytes(): Uint8Array;
  /** A value that is not there is absent, which is no error. Only in `veld/full`. */
  at(path: string): JsonValue;
  /** A list's items or an object's members. Only in `veld/full`. */
  children(path: string): JsonValue[];
  /** Replaces a value, or adds it with any objects on the way. A value that is equal already keeps its bytes. Only in `veld/full`. */
  set(path: string, json: string): void;
  /** Sets several values at once, none of them inside another. Only in `veld/full`. */
  setAll(settings: readonly Given<JsonSetting>[]): void;
  /** Adds an item before the one at `index`, or with a greater index at the end. A missing list is made. Only in `veld/full`. */
  insert(list: string, index: number, json: string): void;
  /** Takes out a member or an item, if it is there. Comments beside it stay. Only in `veld/full`. */
  remove(path: string): void;
  /** Moves an item to the index `to`. A comment that ends its line goes with it. Only in `veld/full`. */
  move(list: string, from: number, to: number): void;
}

/** Add every static collider, survey it, and then give it to a map, or make a navmesh of it. */
export interface Level extends Owner {
  /** Three indices for each triangle, anticlockwise seen from outside. */
  addMesh(vertices: readonly Vec3[] | Numbers, indices: ArrayLike<number>): void;
  /** The convex hull of up to 1024 points: a box, a cylinder or a rock. */
  addConvex(points: readonly Vec3[] | Numbers): void;
  /** A heightmap, row by row. A sample lies at `corner`, plus its column times `columnStep` and its row times `rowStep`, raised by its height. One that is not finite is a hole. */
  addHeights(corner: Vec3, columnStep: Vec3, rowStep: Vec3, heights: ArrayLike<number>, columns: number): void;
  /** The engine's navigation mesh, as `addMesh` takes one. Animals then walk only there, on the colliders under it. */
  addWalkable(vertices: readonly Vec3[] | Numbers, indices: ArrayLike<number>): void;
  /** A place where animals will be. The floor under it is ground even if it cannot be reached from the largest. */
  addStart(position: Vec3): void;
  /** Works out what is ground, and what stands on it. With a `cell` of 0 it picks one. */
  survey(cell?: number): LevelInfo;
}

/** A navmesh that Veld has built, on which features can come and go. */
export interface Navmesh extends Owner {
  /** Adds a solid, a gate, water or forest under an id of your own, or replaces the one that has it. A solid or forest stands on the floor at the height `y`, and water has its surface there. Pass `changed` to `groundChanged`. Only in `veld/full`. */
  setFeature(id: Id, feature: Given<Feature>, y: number): Bounds;
  /** Only in `veld/full`. */
  removeFeature(id: Id): Bounds;
}

/** A client's side: it turns packets that come now and then into a cue for each animal in each frame. */
export interface CuePlayback extends Owner {
  /** Takes one packet or several, in any order. Bytes that are damaged change nothing. Only in `veld/full`. */
  receive(data: Bytes): void;
  /** Moves on by a frame. An animal that has not been heard of for a second is dropped. Only in `veld/full`. */
  advance(seconds: number): void;
  /** By id. Only in `veld/full`. */
  cues(): Cue[];
}

/** The texts that it gives last as long as it does. */
export interface SettingsTables extends Owner {
  /** Only in `veld/full`. */
  list(): SettingsTable[];
  /** The settings of the table with this name. Only in `veld/full`. */
  settings(table: string): SettingInfo[];
  /** Only in `veld/full`. */
  choices(table: string, key: string): SettingChoice[];
}

/** The calls that belong to no object. */
export interface Calls {
  /** The library's version, such as `0.1.0`. */
  version(): string;
  /** Whether a file's keys are more those of a species than those of a map. Only in `veld/full`. */
  isSpeciesFile(data: Bytes): boolean;
  /** As if the file had those numbers. A key that the format lacks and a number that would be clamped are errors. Only in `veld/full`. */
  parseMapWithOverrides(data: Bytes, path: string, behaviours: Behaviours | null, overrides: readonly Given<NumberOverride>[]): VeldMap;
  /** Flat, empty land. Ranges, here and in what is added, are checked when a world is made. */
  createMap(settings: Given<MapSettings>): VeldMap;
  /** `world` must have been made from `map`. */
  createAmbience(map: MapSource, world: World): Ambience;
  pointToEngine(axes: Given<Axes>, point: Vec3): Vec3;
  pointFromEngine(axes: Given<Axes>, point: Vec3): Vec3;
  vectorToEngine(axes: Given<Axes>, vector: Vec3): Vec3;
  vectorFromEngine(axes: Given<Axes>, vector: Vec3): Vec3;
  yawToEngine(axes: Given<Axes>, yaw: number): number;
  yawFromEngine(axes: Given<Axes>, yaw: number): number;
  /** The clip to play if you have none for this one: one from idle to death, each of which gives itself. An unknown value gives idle. */
  clipStandIn(clip: Clip): Clip;
  /** A species' body, by its index: the glTF file that its look names, or else a generated one. */
  createModel(map: MapSource, species: number): Model;
  /** The same for a female, a male or a young one. */
  createModelInForm(map: MapSource, species: number, form: BodyForm): Model;
  /** The host's own skeleton, with no meshes. Each joint gives its role, and needs no name. Only in `veld/full`. */
  modelFromJoints(plan: Anatomy, joints: readonly Given<Joint>[]): Model;
  /** The same, with the roles from a rig map's JSON. `path` names that in messages. Only in `veld/full`. */
  modelFromRigMap(data: Bytes, path: string | null, joints: readonly Given<Joint>[]): Model;
  rotationToEngine(axes: Given<Axes>, rotation: Rotation): Rotation;
  rotationFromEngine(axes: Given<Axes>, rotation: Rotation): Rotation;
  /** For a model that the engine imported from glTF. In Unreal that faces +Y, so give its component a yaw of -90. */
  poseToEngine(axes: Given<Axes>, joints: readonly Given<JointPose>[]): JointPose[];
  poseFromEngine(axes: Given<Axes>, joints: readonly Given<JointPose>[]): JointPose[];
  /** Makes the animator of a species, given by its index, for a model. Only in `veld/full`. */
  createAnimator(map: MapSource, species: number, model: Model, settings?: Given<AnimatorSettings> | null): Animator;
  /** Only in `veld/full`. */
  createAnimation(animator: Animator): VeldAnimation;
  /** Moves each on to its cue. One whose cue is refused stays as it was, and the others still move. Only in `veld/full`. */
  animationsAdvance(animations: readonly VeldAnimation[], cues: readonly Given<Cue>[], seconds: number, floor?: Given<FloorSource> | null): void;
  /** Only in `veld/full`. */
  animationsMotions(animations: readonly VeldAnimation[]): Motion[];
  /** Writes each animation's joints after the last one's. It changes nothing else. Only in `veld/full`. */
  animationsPose(animations: readonly VeldAnimation[], space: PoseSpace, jointCount: number): JointPose[];
  /** Bends the legs of your own poses, in parents' space, so that a foot that is down stays where it landed. Only in `veld/full`. */
  animationsLockFeet(animations: readonly VeldAnimation[], joints: readonly Given<JointPose>[], floor?: Given<FloorSource> | null): JointPose[];
  /** A list of rows, empty at first, that belongs to no animal. They are checked when an animal is given them. */
  createBrain(): Brain;
  /** Reads a brain from a JSON list of rows. */
  parseBrain(data: Bytes, behaviours?: Behaviours | null): Brain;
  /** A list, empty at first. A map that is made with it keeps what it then holds, and so do the map's worlds. */
  createBehaviours(): Behaviours;
  /** The table grows only at the end, so an index means the same in every version. Only in `veld/full`. */
  archetypes(): Archetype[];
  /** On any graph. The cells around cell `i` are `neighbours[starts[i]]` up to `neighbours[starts[i + 1]]`, so `starts` has `count + 1` items. There is no population until one is generated or loaded. Only in `veld/full`. */
  createBiota(cells: readonly Given<CellClimate>[], starts: ArrayLike<number>, neighbours: ArrayLike<number>, settings?: Given<BiotaSettings> | null): Biota;
  /** On a full grid, in which cell `z * columns + x` touches the eight around it. Only in `veld/full`. */
  createBiotaGrid(cells: readonly Given<CellClimate>[], columns: number, rows: number, settings?: Given<BiotaSettings> | null): Biota;
  /** From a climate file's bytes. Its cells are in order of z and then x. `file` is for messages. Only in `veld/full`. */
  createBiotaFromCsv(data: Bytes, file?: string | null, settings?: Given<BiotaSettings> | null): Biota;
  /** `filter` is text such as `type=predator habitat=land,water`, or null for every animal. The census keeps no reference to the map or the world. Only in `veld/full`. */
  createCensus(map: MapSource, world: World, filter?: string | null, settings?: Given<CensusSettings> | null): Census;
  createCrowd(map: MapSource): Crowd;
  /** Takes what a map may have: comments, trailing commas, a byte-order mark and UTF-16. `name` is for errors. Only in `veld/full`. */
  parseJsonFile(data: Bytes, name?: string | null): JsonFile;
  /** Text as a JSON string: in double quotes, with escapes. Only in `veld/full`. */
  textToJson(text: string): string;
  /** The shortest spelling that reads back as `number`, in any locale. Only in `veld/full`. */
  numberToJson(number: number): string;
  /** Where a file that `file` names is looked for: in the same folder, unless `name` is absolute. */
  pathBeside(file: string, name: string): string;
  /** Reads a map and every file that it leads to, its species' models too when they are needed. */
  loadMapFrom(path: string, files: Given<FileSource>, behaviours?: Behaviours | null): VeldMap;
  /** As `veldModelLoad`. Only in `veld/full`. */
  loadModelFrom(path: string, rigMap: string | null, files: Given<FileSource>): Model;
  /** Spawns the first population. The world does not need the map afterwards. */
  createWorld(map: MapSource, settings?: Given<WorldSettings> | null): World;
  /** All air, which takes no memory. A column with nothing solid in it counts as not loaded. Only in `veld/full`. */
  createVoxels(settings: Given<VoxelSettings>): Voxels;
  createLevel(): Level;
  /** Of a level that has been surveyed. It fails in a library that was built without Recast. Only in `veld/full`. */
  createNavmesh(level: Level, settings?: Given<NavmeshSettings> | null): Navmesh;
  /** The objections in words, one on each line, such as `within 2.5 m of a road`. Only in `veld/full`. */
  describeObjections(objections: Objections[]): string[];
  /** The length of a full packet, which is small enough for one datagram. Only in `veld/full`. */
  cuePacketBytes(): number;
  /** It plays `delay` seconds behind the server. Twice the time between packets, and a little, hides a lost one. Only in `veld/full`. */
  createCuePlayback(delay: number): CuePlayback;
  /** Makes a new world, in which the handles that were valid at the save are valid again. `map` must have the id that it had, but may have been edited. */
  loadGame(map: MapSource, data: Bytes, settings?: Given<WorldSettings> | null): { world: World; ambience: Ambience; host: Uint8Array };
  /** The same for a save whose map had another id, as after a map with no `id` has been renamed. */
  loadGameAnyMapId(map: MapSource, data: Bytes, settings?: Given<WorldSettings> | null): { world: World; ambience: Ambience; host: Uint8Array };
  /** For rollback within one process. Once a snapshot has been used, taking it again allocates nothing. Only in `veld/full`. */
  createSnapshot(): Snapshot;
  /** Makes a new one from those bytes. `map` is the one that it was made from. Restore the world first. Only in `veld/full`. */
  ambienceRestore(map: MapSource, world: World, data: Bytes): Ambience;
  /** Runs a log again. Only in `veld/full`. */
  replay(map: MapSource, data: Bytes, settings?: Given<WorldSettings> | null): Replay;
  /** `behaviours` get tables too. Only in `veld/full`. */
  createSettingsTables(behaviours?: Behaviours | null): SettingsTables;
  /** The key for a species in `wildlife`: its id, but for the two that Standard of Iron has in the plural. Only in `veld/full`. */
  populationKey(species: string): string;
  /** Draft 7. Brains may name `behaviours` as well as the built-in ones. Only in `veld/full`. */
  schema(kind: SchemaKind, behaviours?: Behaviours | null): string;
  /** Every key, every built-in behaviour and every built-in species, in Markdown. Only in `veld/full`. */
  referencePage(): string;
}
