// The settings structs of veld.h. Start each from its Defaults(). The wrappers fill in the internal fields.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    [StructLayout(LayoutKind.Sequential)]
    public struct MapSettings {
        internal uint Size;
        internal IntPtr Id;
        internal IntPtr Species;
        /// <summary>The corner with the lowest x and z.</summary>
        public Vec2 Origin;
        /// <summary>Metres along x and z.</summary>
        public Vec2 Extent;
        /// <summary>Resolution in metres.</summary>
        public double Cell;
        public Flag HasSea;
        /// <summary>Metres. Ground below it is under water.</summary>
        public double SeaLevel;
        /// <summary>Of every random choice.</summary>
        public ulong Seed;
        /// <summary>Metres from an anchor within which animals think at full rate.</summary>
        public float NearSimulationRadius;
        /// <summary>Metres within which they think at a quarter. Beyond it they sleep.</summary>
        public float FarSimulationRadius;
        /// <summary>0 to 24.</summary>
        public float Hour;
        /// <summary>Length of a whole day; 0 holds the hour still.</summary>
        public float DaySeconds;
        /// <summary>0 to 1.</summary>
        public float Rain;
        /// <summary>Metres a second.</summary>
        public Vec2 Wind;
        internal IntPtr Behaviours;
        /// <summary>The most animals that respawns, roaming and births may make.</summary>
        public uint Cap;

        public static MapSettings Defaults() {
            MapSettings value;
            Native.veld_map_settings_defaults(out value, SizeOf<MapSettings>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Feature {
        internal uint Size;
        public FeatureKind Kind;
        public ShapeKind Shape;
        internal uint PointCount;
        internal IntPtr Points;
        /// <summary>Ellipse: its semi-axes in metres, before rotation.</summary>
        public Vec2 Radii;
        /// <summary>Ellipse: radians that turn its x axis toward +z.</summary>
        public double Rotation;
        /// <summary>Line: its full width in metres.</summary>
        public double Width;
        /// <summary>Without one, solids are 2 metres tall.</summary>
        public Flag HasHeight;
        /// <summary>Gate: stands open. Level: also lifts earlier blocks.</summary>
        public Flag Open;
        /// <summary>Metres.</summary>
        public double Height;
        /// <summary>Water: metres from the surface to the bed.</summary>
        public double Depth;
        /// <summary>Metres of slope just inside the outline; 0 is sheer.</summary>
        public double Edge;
        /// <summary>Hill: semi-axes of its flat top, in metres.</summary>
        public Vec2 Crown;
        internal IntPtr Name;
        /// <summary>Water: if false the ground is left as it is, and the surface is at Height, or else its bank.</summary>
        public Flag Dig;

        public static Feature Defaults() {
            Feature value;
            Native.veld_feature_defaults(out value, SizeOf<Feature>.Bytes);
            return value;
        }
    }

    /// <summary>The body that a navmesh is built for. Every species on it goes where this one can.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct NavmeshSettings {
        internal uint Size;
        /// <summary>Metres that the mesh keeps from walls and edges.</summary>
        public float Radius;
        /// <summary>Metres of headroom.</summary>
        public float Height;
        /// <summary>Tallest ledge, metres.</summary>
        public float StepUp;
        /// <summary>Steepest ground, radians.</summary>
        public float Slope;
        /// <summary>Resolution in metres.</summary>
        public float Cell;

        public static NavmeshSettings Defaults() {
            NavmeshSettings value;
            Native.veld_navmesh_settings_defaults(out value, SizeOf<NavmeshSettings>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct NumberOverride {
        internal IntPtr Key;
        public double Value;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct CritterTrigger {
        internal uint Size;
        /// <summary>Negative for a random one.</summary>
        public int Variant;
        public Vec2 Position;
        /// <summary>Metres above the ground. Negative for the species' own.</summary>
        public float Height;
        public Flag HasSpeed;
        /// <summary>Metres a second; for a circle, signed radians a second.</summary>
        public float Speed;
        public Flag HasDirection;
        /// <summary>Radians.</summary>
        public float Direction;
        /// <summary>Metres, of a circle or a hover's ring. Negative for the species' own.</summary>
        public float Radius;
        /// <summary>Slope that a climb gains each second. Negative for the species' own.</summary>
        public float Climb;
        /// <summary>Metres within which it picks its own spots. With 0 it uses the waypoints.</summary>
        public float Roam;
        public Flag HasLevel;
        /// <summary>Metres. Where the ground has several levels, the one nearest to this is meant.</summary>
        public float Level;

        public static CritterTrigger Defaults() {
            CritterTrigger value;
            Native.veld_critter_trigger_defaults(out value, SizeOf<CritterTrigger>.Bytes);
            return value;
        }
    }

    /// <summary>One group, put exactly where it is wanted.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Group {
        internal uint Size;
        /// <summary>Members.</summary>
        public uint Count;
        public Vec2 Home;
        /// <summary>Metres from home within which the members start.</summary>
        public float Radius;
        public Traits Traits;
        public Flag Respawn;
        /// <summary>Seconds for each animal that it regains. Negative for the species' own.</summary>
        public float RespawnDelay;
        public Flag HasY;
        /// <summary>Metres. Where the ground has several levels, home is on the one nearest to this.</summary>
        public double Y;
        internal uint CircuitCount;
        internal uint TagCount;
        internal IntPtr Circuit;
        internal IntPtr Tags;

        public static Group Defaults() {
            Group value;
            Native.veld_group_defaults(out value, SizeOf<Group>.Bytes);
            return value;
        }
    }

    /// <summary>Groups that Veld places. A negative number, the default, stands for the species' own.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Population {
        internal uint Size;
        public int Groups;
        public int GroupSizeMin;
        public int GroupSizeMax;
        /// <summary>0 or 1.</summary>
        public int Respawn;
        /// <summary>Seconds for each animal that a group regains.</summary>
        public float RespawnDelay;
        /// <summary>Birds: seconds between flyovers.</summary>
        public float FlyoverIntervalMin;
        /// <summary>Birds: seconds; 0 makes the flocks resident.</summary>
        public float FlyoverIntervalMax;
        public Traits Traits;
        internal uint AreaCount;
        internal IntPtr Areas;
        internal IntPtr Circuit;
        internal uint CircuitCount;
        /// <summary>The most of the species that respawns, roaming and births may make.</summary>
        public uint Cap;
        internal IntPtr Roaming;
        /// <summary>How many more live as counts, spread evenly over the regions.</summary>
        public uint Counted;

        public static Population Defaults() {
            Population value;
            Native.veld_population_defaults(out value, SizeOf<Population>.Bytes);
            return value;
        }
    }

    /// <summary>A group that is released once, at a set time.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Wave {
        internal uint Size;
        public uint PackSize;
        /// <summary>Seconds from the start.</summary>
        public double Timing;
        public SpawnArea Den;
        internal IntPtr Label;

        public static Wave Defaults() {
            Wave value;
            Native.veld_wave_defaults(out value, SizeOf<Wave>.Bytes);
            return value;
        }
    }

    /// <summary>Each hook may be null.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct WorldSettings {
        internal uint Size;
        /// <summary>Ticks a second, 5 to 240.</summary>
        public uint TickRate;
        /// <summary>Work for path searches in a simulated second, in nodes.</summary>
        public uint PathBudget;
        /// <summary>Most seconds that one advance simulates; the rest is dropped.</summary>
        public float MaxCatchUp;
        internal IntPtr Simd;
        internal IntPtr Allocate;
        internal IntPtr Release;
        internal IntPtr AllocatorUser;
        internal IntPtr RunTasks;
        internal IntPtr TasksUser;
        internal IntPtr Log;
        internal IntPtr LogUser;

        public static WorldSettings Defaults() {
            WorldSettings value;
            Native.veld_world_settings_defaults(out value, SizeOf<WorldSettings>.Bytes);
            return value;
        }
    }

    /// <summary>One of the host's characters, as animals perceive it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Actor {
        internal uint Size;
        internal uint TagCount;
        internal IntPtr Tags;
        public Vec3 Position;
        /// <summary>The host's own value, which comes back in events.</summary>
        public ulong User;
        /// <summary>Metres.</summary>
        public float Radius;
        /// <summary>Metres.</summary>
        public float Height;
        /// <summary>1 is an armed person or squad, 0.3 a civilian, 0 a thing.</summary>
        public float Strength;
        /// <summary>Whether animals near it are kept awake.</summary>
        public Flag Anchor;
        /// <summary>False for a camera or a marker.</summary>
        public Flag Perceptible;
        /// <summary>Radians.</summary>
        public float Yaw;
        /// <summary>The share, 0 to 1, that it takes off the range at which it is seen.</summary>
        public float Stealth;
        public View View;

        public static Actor Defaults() {
            Actor value;
            Native.veld_actor_defaults(out value, SizeOf<Actor>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Hurt {
        internal uint Size;
        /// <summary>Points of health.</summary>
        public float Amount;
        /// <summary>Who is blamed, if anyone.</summary>
        public ActorHandle By;
        /// <summary>Or else the animal whose bite this confirms.</summary>
        public AnimalHandle ByAnimal;
        public Flag HasFrom;
        /// <summary>Where it came from, when there is no actor.</summary>
        public Vec3 From;
        public Zone Zone;

        public static Hurt Defaults() {
            Hurt value;
            Native.veld_hurt_defaults(out value, SizeOf<Hurt>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Order {
        internal uint Size;
        public OrderKind Kind;
        public Vec3 Position;
        public ActorHandle Actor;
        public AnimalHandle Animal;
        /// <summary>Metres a second. With 0 it walks, and runs to catch up with whom it follows.</summary>
        public float Speed;
        /// <summary>Metres at which it follows.</summary>
        public float Distance;
        /// <summary>If set, not even survival comes before the order.</summary>
        public Flag Fearless;

        public static Order Defaults() {
            Order value;
            Native.veld_order_defaults(out value, SizeOf<Order>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Adoption {
        internal uint Size;
        /// <summary>A group of that species to join, or 0 for a new one with its home here.</summary>
        public uint Group;
        public Vec3 Position;
        /// <summary>The host's own value.</summary>
        public ulong User;
        /// <summary>Radians.</summary>
        public float Yaw;
        /// <summary>Points. Negative, the default, for full health.</summary>
        public float Health;
        public Control Control;

        public static Adoption Defaults() {
            Adoption value;
            Native.veld_adoption_defaults(out value, SizeOf<Adoption>.Bytes);
            return value;
        }
    }

    /// <summary>
    /// Land that a world pulls in a patch at a time, and keeps until it is told that the ground has changed.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct LandSource {
        public uint Size;
        /// <summary>Whether Fill may be called from inside a task.</summary>
        public Flag ThreadSafe;
        /// <summary>Stands for the land in the map's content hash.</summary>
        public ulong ContentHash;
        public IntPtr User;
        public IntPtr Fill;
        public IntPtr Finished;

        public static LandSource Defaults() {
            LandSource value;
            Native.veld_land_source_defaults(out value, SizeOf<LandSource>.Bytes);
            return value;
        }
    }

    /// <summary>
    /// A ground that the host answers for. The same question must get the same answer until the world is told
    /// that the ground has changed. Only Surface and Sweep are needed: Veld can work out the rest from them.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    internal struct HostGround {
        public uint Size;
        /// <summary>Whether the hooks may run on several threads at once.</summary>
        public Flag ThreadSafe;
        /// <summary>Stands for the ground in the map's content hash.</summary>
        public ulong ContentHash;
        public Bounds Bounds;
        /// <summary>Metres: the y of a place that is given with none, such as a spawn area.</summary>
        public double DefaultLevel;
        public IntPtr User;
        public IntPtr Surface;
        public IntPtr Sweep;
        public IntPtr IsOpen;
        public IntPtr FreeRun;
        public IntPtr Sees;
        public IntPtr Connected;
        public IntPtr FindPath;
        public IntPtr Finished;

        public static HostGround Defaults() {
            HostGround value;
            Native.veld_host_ground_defaults(out value, SizeOf<HostGround>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct VoxelSettings {
        internal uint Size;
        /// <summary>Blocks: at most 262144 along x and z, and 4096 along y.</summary>
        public BlockIndex Extent;
        /// <summary>The lowest corner of block (0, 0, 0).</summary>
        public Vec3 Origin;
        /// <summary>Metres along a block's edge, 0.1 to 16.</summary>
        public double Block;
        internal IntPtr Allocate;
        internal IntPtr Release;
        internal IntPtr AllocatorUser;

        public static VoxelSettings Defaults() {
            VoxelSettings value;
            Native.veld_voxel_settings_defaults(out value, SizeOf<VoxelSettings>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DebugLayers {
        internal uint Size;
        /// <summary>Each body's outline and heading, coloured by its tier.</summary>
        public Flag Bodies;
        /// <summary>The way to its goal.</summary>
        public Flag Paths;
        /// <summary>A line to its target.</summary>
        public Flag Targets;
        /// <summary>Its alert radius.</summary>
        public Flag Senses;
        /// <summary>Each group's home and range.</summary>
        public Flag Groups;
        /// <summary>Its behaviour.</summary>
        public Flag Labels;

        public static DebugLayers Defaults() {
            DebugLayers value;
            Native.veld_debug_layers_defaults(out value, SizeOf<DebugLayers>.Bytes);
            return value;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Axes {
        internal uint Size;
        public Engine Engine;
        /// <summary>The point of Veld's world that is the engine's (0, 0, 0).</summary>
        public Vec3 Origin;

        public static Axes Defaults() {
            Axes value;
            Native.veld_axes_defaults(out value, SizeOf<Axes>.Bytes);
            return value;
        }
    }
}
