// The types and functions of veld/c/species.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    public enum Births {
        None,
        /// <summary>A group that has fallen below a share of its size bears young until it is full.</summary>
        Refill,
        /// <summary>Births follow the number of fed adults. Groups split and merge.</summary>
        Free,
    }

    public enum Category {
        Mammal,
        Bird,
        Fish,
        Reptile,
        Amphibian,
        Insect,
        Machine,
        Other,
    }

    /// <summary>Where it stands in the food chain.</summary>
    public enum Standing {
        Prey,
        Predator,
        Neutral,
    }

    public enum Diet {
        Herbivore,
        Carnivore,
        Omnivore,
        None,
    }

    public enum Grouping {
        Solitary,
        Herd,
        Pack,
        School,
        Flock,
    }

    public enum Habitat {
        Land,
        Water,
        Air,
    }

    public enum Sex {
        None,
        Female,
        Male,
    }

    /// <summary>How well it senses.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Acuity {
        /// <summary>Radians either side of the heading, for rows that give none.</summary>
        public float Angle;
        /// <summary>Share of a range that is left in the dark.</summary>
        public float Night;
        /// <summary>Share that is left when the other is in forest.</summary>
        public float Cover;
        /// <summary>Share that is left while it sleeps.</summary>
        public float Asleep;
        /// <summary>Metres at which it can tell who hurt it.</summary>
        public float Sight;
        /// <summary>Times a noise's radius.</summary>
        public float Hearing;
        /// <summary>Metres at which it scents a body that is upwind in a breeze.</summary>
        public float Smell;
        /// <summary>Chance that a look passes over it while it creeps up on prey.</summary>
        public float Stealth;
    }

    /// <summary>Hunger runs from 0 to 10, at which the animal dies. Endurance runs from 1 down to 0.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Needs {
        /// <summary>Seconds from fed to dead; 0 for an animal that is never hungry.</summary>
        public float Starve;
        /// <summary>Share by which that pace differs between animals.</summary>
        public float Spread;
        /// <summary>Share by which hunger slows above 6.</summary>
        public float Thrift;
        /// <summary>Share that a hunger of 10 adds to the range at which it finds food.</summary>
        public float Keenness;
        /// <summary>Share that it adds to its calm speed.</summary>
        public float Haste;
        /// <summary>Hunger above which its endurance ebbs away.</summary>
        public float WeakFrom;
        /// <summary>Food eaten in a second.</summary>
        public float Intake;
        /// <summary>Hunger that one of food takes away.</summary>
        public float Appetite;
        /// <summary>Seconds at a sprint that use up its endurance; 0 if it never tires.</summary>
        public float Sprint;
        /// <summary>Seconds in which all of it comes back.</summary>
        public float Recovery;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Breeding {
        public Births Policy;
        /// <summary>Seconds for one birth: in a group that refills, or to each fed adult.</summary>
        public float Interval;
        /// <summary>Refill: the share of its size under which a group starts.</summary>
        public float Below;
        /// <summary>Free: the hunger under which an adult breeds.</summary>
        public float Fed;
        /// <summary>Free: a group splits at this many times its first size.</summary>
        public float Split;
        /// <summary>Seconds in which a newborn grows up.</summary>
        public float Maturity;
        /// <summary>Share by which each trait strays from the species', or from the group's mean.</summary>
        public float Variation;
        /// <summary>The most that a trait may come to differ from the species'.</summary>
        public float Bounds;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Wounds {
        /// <summary>Share of its speed that it has lost by death's door.</summary>
        public float Slowing;
        /// <summary>Share of a hurt that it bleeds away besides.</summary>
        public float Bleeding;
        /// <summary>Seconds in which the bleeding falls to a third.</summary>
        public float Clotting;
        /// <summary>Share of its health that comes back in a minute.</summary>
        public float Healing;
        /// <summary>What a hurt in this zone is multiplied by. So are the next three.</summary>
        public float Head;
        public float Chest;
        public float Belly;
        public float Legs;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Remains {
        /// <summary>That a carcass lasts; 0 for none.</summary>
        public float Seconds;
        public float FoodPerKg;
    }

    /// <summary>What a census sorts a species by.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Classes {
        public BodyPlan Body;
        public Category Category;
        public Standing Type;
        public Diet Diet;
        public Grouping Social;
    }

    /// <summary>How a group lives. A negative value, the default, stands for the species' own.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Traits {
        /// <summary>Metres a second when calm.</summary>
        public float MoveSpeed;
        /// <summary>Metres a second when fleeing or chasing.</summary>
        public float FleeSpeed;
        /// <summary>Metres within which it notices threats.</summary>
        public float AlertRadius;
        /// <summary>Metres from home within which the group stays.</summary>
        public float RoamRadius;
        /// <summary>0 never hunts; 1 takes on the worst odds.</summary>
        public float Aggression;
        /// <summary>Birds: metres above the ground.</summary>
        public float FlightHeight;
    }

    /// <summary>Where a kind of body can go.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Passability {
        /// <summary>Metres that its centre keeps from walls.</summary>
        public float Radius;
        /// <summary>Metres.</summary>
        public float Height;
        /// <summary>Tallest ledge that it climbs, metres.</summary>
        public float StepUp;
        /// <summary>Tallest ledge that it steps off, metres.</summary>
        public float Drop;
        /// <summary>Steepest ground that it walks, radians.</summary>
        public float Slope;
        /// <summary>Deepest water that it enters, metres.</summary>
        public float WadingDepth;
        /// <summary>Whether it enters forest.</summary>
        public Flag Forest;
        /// <summary>Above 0 it swims, and goes only where the water is this many metres deep.</summary>
        public float LeastDepth;
    }

    /// <summary>How many there are and how they come back, unless a map says otherwise.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Stocking {
        public uint Groups;
        public uint GroupSizeMin;
        public uint GroupSizeMax;
        public Flag Respawn;
        /// <summary>Seconds for each animal that a group regains.</summary>
        public float RespawnDelay;
        /// <summary>Birds: seconds between flyovers.</summary>
        public float FlyoverIntervalMin;
        /// <summary>Birds: seconds; 0 makes the flocks resident.</summary>
        public float FlyoverIntervalMax;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Physique {
        /// <summary>Kilograms.</summary>
        public float Mass;
        /// <summary>Points, when unhurt.</summary>
        public float Health;
        /// <summary>As a threat to others: 1 is an armed person.</summary>
        public float Strength;
        /// <summary>Radians a second.</summary>
        public float TurnRate;
        /// <summary>Metres a second, each second. Braking is twice as hard.</summary>
        public float Acceleration;
        /// <summary>Seconds that a hurt stops it.</summary>
        public float Flinch;
        /// <summary>Seconds that it remembers an attacker, and that it stays hostile.</summary>
        public float Memory;
        /// <summary>Seconds between thinks when near an anchor, plus up to half again.</summary>
        public float ThinkInterval;
        public Flag Flies;
        /// <summary>Metres a second that a flier or a swimmer can rise.</summary>
        public float ClimbRate;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Bite {
        /// <summary>0 for a species that does not bite.</summary>
        public float Damage;
        /// <summary>Metres from its centre to the victim's outline.</summary>
        public float Reach;
        /// <summary>Seconds from one bite's start to the next.</summary>
        public float Interval;
        /// <summary>Seconds that the motion lasts.</summary>
        public float Duration;
        /// <summary>Share of the motion at which the jaws close.</summary>
        public float Contact;
        /// <summary>Chance that a bite within reach lands.</summary>
        public float Accuracy;
    }

    /// <summary>What derived placement looks for. Each field weighs a measure that runs from 0 to 1.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Preferences {
        /// <summary>Deep among trees.</summary>
        public float Cover;
        /// <summary>In the open beside trees.</summary>
        public float Fringe;
        /// <summary>On high ground.</summary>
        public float Relief;
        /// <summary>Far from buildings and people.</summary>
        public float Room;
        /// <summary>At the water's edge.</summary>
        public float Shore;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Species {
        public Text Id;
        /// <summary>0xRRGGBB.</summary>
        public uint Colour;
        /// <summary>Whether it lives only in an ambience, and not in a world.</summary>
        public Flag Ambient;
        public Text Description;
        public Habitat Habitat;
        public Traits Traits;
        public Stocking Stocking;
        public Physique Physique;
        public Passability Passability;
        public Bite Bite;
        public Acuity Acuity;
        public Needs Needs;
        public Breeding Breeding;
        public Wounds Wounds;
        public Remains Remains;
        public Classes Classes;
        public Preferences Preferences;
        public Look Look;
    }

    /// <summary>The body plans from which a rig and a skin are made.</summary>
    public enum Anatomy { Quadruped, Hopper, Bird, Fish, Insect, Figure }

    /// <summary>Its proportions and coats show in its Model.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Look {
        /// <summary>If not, the plan follows from how it lives.</summary>
        public Flag HasPlan;
        public Anatomy Plan;
        /// <summary>The path of a glTF file that takes the generated body's place, or empty.</summary>
        public Text Model;
        /// <summary>The path of that model's rig map, or empty.</summary>
        public Text RigMap;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_add_species(IntPtr map, byte[] data, UIntPtr length, byte[] path,
            out IntPtr warnings, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_is_species_file(byte[] data, UIntPtr length, out Flag answer,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_map_species_tags(IntPtr map, uint species, [Out] Text[] tags,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
    }
}
