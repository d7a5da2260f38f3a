// The plain structs of veld.h, laid out as in C so that arrays of them cross without a copy.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>Written only by a call that fails. It never grows.</summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct Error {
        public Status Status;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 1020)]
        public byte[] Message;
    }

    /// <summary>A point or direction seen from above.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Vec2 {
        public double X;
        public double Z;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Vec3 {
        public double X;
        public double Y;
        public double Z;
    }

    /// <summary>An upright box of any height.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Bounds {
        public Vec2 Low;
        public Vec2 High;
    }

    /// <summary>Text that lives as long as the object that gave it. No zero need follow it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct Text {
        internal IntPtr Data;
        internal uint Length;
    }

    /// <summary>Names an animal while it lives.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct AnimalHandle {
        public uint Index;
        /// <summary>0 names none.</summary>
        public uint Generation;
    }

    /// <summary>Names one of the host's characters until it is removed.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct ActorHandle {
        public uint Index;
        /// <summary>0 names none.</summary>
        public uint Generation;
    }

    /// <summary>Names a feature of a running world, through saves and patches to the map.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct FeatureHandle {
        /// <summary>0 names none.</summary>
        public ulong Id;
    }

    /// <summary>A disc in which a group makes its home.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SpawnArea {
        public Vec2 Centre;
        /// <summary>Metres.</summary>
        public float Radius;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct WorldInfo {
        public ulong Ticks;
        /// <summary>Seconds.</summary>
        public double Time;
        /// <summary>Ticks a second.</summary>
        public uint TickRate;
        /// <summary>That live.</summary>
        public uint Animals;
        /// <summary>Bytes held from the allocator.</summary>
        public ulong MemoryUsed;
        /// <summary>Of the ground.</summary>
        public Bounds Bounds;
        public ulong Seed;
    }

    /// <summary>Totals since the world was made.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Counters {
        public ulong NearThinks;
        public ulong FarThinks;
        /// <summary>Thinks that sleeping animals would have had if near.</summary>
        public ulong DormantSkips;
        public ulong FleeEvents;
        public ulong HuntEvents;
        /// <summary>That landed.</summary>
        public ulong Bites;
        public ulong Spawns;
        /// <summary>Also counted in Spawns.</summary>
        public ulong Respawns;
        public ulong Deaths;
        public ulong Removals;
        public ulong Waves;
        public ulong StallReleases;
        public ulong PathSearches;
        /// <summary>In nodes, as PathBudget counts it.</summary>
        public ulong PathWork;
        public ulong Despawns;
        /// <summary>Not counted in Spawns.</summary>
        public ulong Births;
        /// <summary>Deaths by a bite.</summary>
        public ulong Kills;
        public ulong Starvations;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct ActorMove {
        public ActorHandle Actor;
        public Vec3 Position;
        /// <summary>Without one it faces as it did.</summary>
        public Flag HasYaw;
        /// <summary>Radians.</summary>
        public float Yaw;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Control {
        public Mover Mover;
        /// <summary>If set, a bite on it is only an event, which the host may confirm as a hurt.</summary>
        public Flag HostDamage;
    }

    /// <summary>What an animal that the host moves would like to do.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct MoveProposal {
        public AnimalHandle Animal;
        public ulong User;
        /// <summary>Metres a second for the coming tick, with its neighbours' push.</summary>
        public Vec2 Velocity;
        /// <summary>Radians.</summary>
        public float Yaw;
        /// <summary>False when it wants to stand.</summary>
        public Flag HasGoal;
        public Vec3 Goal;
        /// <summary>Metres a second toward the goal.</summary>
        public float Speed;
        /// <summary>Metres from the goal that count as there.</summary>
        public float ArrivalRadius;
        /// <summary>Changes when the goal does, which is the time to plan again.</summary>
        public uint Order;
        /// <summary>Metres a second upward, for a flier or a swimmer.</summary>
        public float Climb;
    }

    /// <summary>Where the host has put an animal.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct MoveReport {
        public AnimalHandle Animal;
        public Vec3 Position;
        public MoveOutcome Outcome;
    }

    /// <summary>An animal, an actor or nobody.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Party {
        public AnimalHandle Animal;
        public ActorHandle Actor;
        /// <summary>The animal's id; 0 for anyone else.</summary>
        public ulong Id;
        /// <summary>The host's own value for it.</summary>
        public ulong User;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Animal {
        public AnimalHandle Handle;
        /// <summary>Never used twice.</summary>
        public ulong Id;
        /// <summary>The host's own value.</summary>
        public ulong User;
        /// <summary>From 1.</summary>
        public uint Group;
        /// <summary>An index into the map's species.</summary>
        public uint Species;
        public AnimalAction Action;
        public Tier Tier;
        public Vec3 Position;
        /// <summary>Metres a second over the last tick.</summary>
        public Vec2 Velocity;
        /// <summary>Radians: 0 faces +z and a quarter turn faces +x.</summary>
        public float Yaw;
        /// <summary>The length of Velocity.</summary>
        public float Speed;
        /// <summary>Points.</summary>
        public float Health;
        /// <summary>Whether it is in a fight with the host's characters.</summary>
        public Flag Hostile;
        public Text Behaviour;
        /// <summary>Its quarry, or whoever it menaces or follows.</summary>
        public Party Target;
        public Control Control;
        /// <summary>Where to draw it: between the last two ticks.</summary>
        public Vec3 SmoothPosition;
        /// <summary>Radians.</summary>
        public float SmoothYaw;
        /// <summary>Whether it appeared or moved in one jump, so that nothing should blend.</summary>
        public Flag Teleported;
        public Flag Airborne;
        /// <summary>Metres a second upward over the last tick.</summary>
        public float Climb;
        public Party Owner;
        public Flag Persistent;
        public Sex Sex;
        /// <summary>Kilograms.</summary>
        public float Mass;
        /// <summary>0 to 10.</summary>
        public float Hunger;
        /// <summary>1 down to 0.</summary>
        public float Endurance;
        /// <summary>Points of health a second.</summary>
        public float Bleeding;
        /// <summary>From 0 at birth to 1 once it is grown.</summary>
        public float Growth;
        public Heritage Heritage;
        public Mood Mood;
        /// <summary>How far a bite or a flinch has gone at the moment to draw, 0 to 1.</summary>
        public float ActionPhase;
        public Flag HasAttention;
        /// <summary>The head of its target, or else the place that its group is alarmed by.</summary>
        public Vec3 Attention;
        /// <summary>Its size against its species', from its growth and its heritage.</summary>
        public float Scale;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Event {
        public EventKind Kind;
        /// <summary>Bite: whether the victim should reel.</summary>
        public Flag Stagger;
        /// <summary>Of the subject: an index into the map's species.</summary>
        public uint Species;
        /// <summary>Points of health, or kilograms for a death.</summary>
        public float Amount;
        /// <summary>Seconds.</summary>
        public double Time;
        public Party Subject;
        public Party Target;
        public Vec3 Position;
        public Text Detail;
        /// <summary>Death: the food value of the body.</summary>
        public float Food;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct RayHit {
        /// <summary>None for a miss.</summary>
        public AnimalHandle Animal;
        public Vec3 Position;
        /// <summary>Metres.</summary>
        public double Distance;
        public Zone Zone;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Surface {
        /// <summary>False where the ground cannot answer; nothing else is then set.</summary>
        public Flag Loaded;
        /// <summary>Metres, of what a foot would touch: the land, a deck or the bed under water.</summary>
        public double Height;
        /// <summary>Metres of water above Height.</summary>
        public float WaterDepth;
        /// <summary>Metres that a wall, building, rock or tree stands above Height.</summary>
        public float Obstacle;
        public Flag Forest;
        public Flag Road;
        public Flag Bridge;
        /// <summary>Closed to every walker.</summary>
        public Flag Blocked;
    }

    /// <summary>A body's attempt to move.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Sweep {
        public Passability Body;
        public Vec3 From;
        /// <summary>Metres.</summary>
        public Vec2 Step;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct SweepResult {
        /// <summary>False where the ground cannot answer; the body then stays where it is.</summary>
        public Flag Loaded;
        /// <summary>Whether something turned the body aside or stopped it.</summary>
        public Flag Touched;
        /// <summary>Where the body ends, on the surface.</summary>
        public Vec3 Position;
        /// <summary>Metres that it can go on in any direction, on the plane below, unchecked.</summary>
        public float Clear;
        /// <summary>Metres that the surface gains for each metre along x.</summary>
        public float RiseX;
        /// <summary>The same along z.</summary>
        public float RiseZ;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PathRequest {
        public Passability Body;
        /// <summary>The search stops after about this many nodes.</summary>
        public uint Budget;
        public Vec3 From;
        public Vec3 To;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Path {
        public PathKind Kind;
        /// <summary>Corners written. The start is not one.</summary>
        public uint Points;
        /// <summary>Nodes visited.</summary>
        public uint Work;
    }

    /// <summary>
    /// A rectangle of cells to fill in, at most 36 by 36. Each array has a zero for each cell, row by row.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct LandPatch {
        /// <summary>Of its first cell, counted along x from the map's origin.</summary>
        public int Column;
        /// <summary>The same along z.</summary>
        public int Row;
        public uint Columns;
        public uint Rows;
        public IntPtr Heights;
        public IntPtr WaterDepths;
        public IntPtr Obstacles;
        public IntPtr Cover;
    }

    /// <summary>A block's place, counted from the origin; or a count of blocks along each axis.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public partial struct BlockIndex {
        public int X;
        public int Y;
        public int Z;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct BlockBox {
        public BlockIndex First;
        public BlockIndex Extent;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Creature {
        /// <summary>Never used twice, nor by an animal.</summary>
        public ulong Id;
        /// <summary>Its flock, from 1; 0 for a critter.</summary>
        public uint Group;
        /// <summary>An index into the map's species.</summary>
        public uint Species;
        public Activity Activity;
        /// <summary>False when too far from the viewer for small parts to matter.</summary>
        public Flag Detailed;
        public Vec3 Position;
        /// <summary>Radians.</summary>
        public float Yaw;
        /// <summary>Radians, after the yaw: positive lifts its nose.</summary>
        public float Pitch;
        /// <summary>Radians, after the pitch: positive lifts its left side.</summary>
        public float Roll;
        /// <summary>Metres a second.</summary>
        public float Speed;
        /// <summary>Of the activity's clip, 0 to 1.</summary>
        public float Phase;
        /// <summary>An index into its critter's variants; 0 in a flock.</summary>
        public uint Variant;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Variant {
        public Text Name;
        /// <summary>How often it is picked.</summary>
        public float Weight;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct AmbienceCounters {
        public ulong NearThinks;
        public ulong FarThinks;
        public ulong DormantSkips;
        public ulong ScatterEvents;
        /// <summary>That set out.</summary>
        public ulong Flyovers;
        /// <summary>That reached the far side.</summary>
        public ulong FlyoversCompleted;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Replay {
        /// <summary>At the end, or at the first difference.</summary>
        public ulong Ticks;
        /// <summary>At that tick.</summary>
        public ulong Hash;
        /// <summary>The first tick whose hash is not the recorded one, if Differs.</summary>
        public ulong FirstDifference;
        public Flag Differs;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DebugLine {
        public Vec3 From;
        public Vec3 To;
        public uint Colour;
    }

    /// <summary>It lies flat.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct DebugCircle {
        public Vec3 Centre;
        /// <summary>Metres.</summary>
        public float Radius;
        public uint Colour;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DebugLabel {
        public Vec3 Position;
        public Text Text;
        public uint Colour;
    }

    /// <summary>What a player can see. No animal appears or vanishes in it, even behind a wall.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct View {
        /// <summary>Radians either side of the actor's yaw.</summary>
        public float Angle;
        /// <summary>Metres; 0 for no view.</summary>
        public float Range;
    }

    /// <summary>One animal's traits, as multiples of its species'.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Heritage {
        public float Speed;
        /// <summary>Its turning.</summary>
        public float Agility;
        /// <summary>Its alert radius.</summary>
        public float Senses;
        /// <summary>Its mass.</summary>
        public float Size;
    }

    /// <summary>A closed range of values.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Band {
        public float Low;
        public float High;
    }
}
