// The constants of veld.h.
namespace Veld {
    public enum Status {
        Ok,
        /// <summary>A value is missing, malformed or out of range.</summary>
        BadInput,
        /// <summary>A file could not be read or written.</summary>
        File,
        /// <summary>The animal, actor, carcass or proposal is gone.</summary>
        StaleHandle,
        /// <summary>The allocator refused.</summary>
        OutOfMemory,
        /// <summary>A save or an input log is cut short, altered or not one at all.</summary>
        Damaged,
        /// <summary>A save, a log or a struct is from a later version of Veld.</summary>
        TooNew,
        /// <summary>It belongs to another map, or needs a species that this map lacks.</summary>
        Mismatch,
        /// <summary>A callback threw a C++ exception. Destroy the object that called it.</summary>
        Exception,
    }

    public enum ShapeKind {
        Ellipse,
        Polygon,
        Line,
    }

    public enum FeatureKind {
        /// <summary>Cover.</summary>
        Forest,
        /// <summary>Clears cover, and keeps derived placement away.</summary>
        Road,
        /// <summary>Digs a bed Depth below its bank and fills it.</summary>
        Water,
        /// <summary>A deck between its ends, arched by Height.</summary>
        Bridge,
        /// <summary>Solid. Bodies meet its exact outline.</summary>
        Wall,
        /// <summary>A wall that can be opened by Name. It cuts the wall that it lies on.</summary>
        Gate,
        /// <summary>A solid building, and an anchor.</summary>
        Structure,
        /// <summary>No derived placement. Animals may still walk here.</summary>
        KeepOut,
        /// <summary>Adds Height to the ground; a negative height digs.</summary>
        Raise,
        /// <summary>Sets the ground to Height, or else to the lowest at its points.</summary>
        Level,
        /// <summary>An ellipse that rises to Height. Only its Crown is walkable.</summary>
        Hill,
        /// <summary>A line between the ground at its ends, walkable however steep.</summary>
        Ramp,
        /// <summary>Not walkable, but no bar to sight.</summary>
        Block,
        /// <summary>A small solid that leaves roads open.</summary>
        Rock,
        /// <summary>A rock that counts as cover in placement.</summary>
        Tree,
    }

    public enum LogLevel {
        Note,
        Warning,
        Error,
    }

    /// <summary>Why the host's character would attack.</summary>
    public enum Engagement {
        /// <summary>A player or a script said so: any living animal is a legal target.</summary>
        Ordered,
        /// <summary>Guards, towers and computer players: only hostile animals are.</summary>
        Automatic,
    }

    public enum Mover {
        /// <summary>Veld moves it.</summary>
        Veld,
        /// <summary>Veld finds the way and proposes a velocity.</summary>
        HostVelocity,
        /// <summary>Veld proposes a goal, for the host's own pathfinder.</summary>
        HostOrders,
    }

    public enum MoveOutcome {
        Moving,
        Arrived,
        Unreachable,
    }

    public enum OrderKind {
        /// <summary>Back to its own brain.</summary>
        Release,
        /// <summary>To Position, and then hold.</summary>
        Go,
        /// <summary>Stand still.</summary>
        Hold,
        /// <summary>Keep near Actor, or else Animal, until that one is gone.</summary>
        Follow,
    }

    /// <summary>What a body is doing, for choosing its animation.</summary>
    public enum AnimalAction {
        Idle,
        Travel,
        Graze,
        Alert,
        Crouch,
        Bite,
        Flinch,
        Sleep,
        Feed,
    }

    /// <summary>How much thought an animal gets, by its group's distance from the nearest anchor.</summary>
    public enum Tier {
        NearAnchor,
        FarFromAnchor,
        Dormant,
    }

    public enum EventKind {
        /// <summary>Detail: "start", "respawn", "wave", "roaming", "region" or "host".</summary>
        Spawn,
        /// <summary>The subject began to run, from the target if there is one.</summary>
        Flee,
        /// <summary>The subject chose the target as its quarry.</summary>
        Hunt,
        /// <summary>The subject left a quarry that still lives.</summary>
        GiveUp,
        /// <summary>The subject set its herd running.</summary>
        Alarm,
        /// <summary>The subject called its pack against the target.</summary>
        Call,
        /// <summary>The subject began a bite: the cue for its sound.</summary>
        BiteStart,
        /// <summary>It landed. Veld applies Amount, unless the host keeps that health.</summary>
        Bite,
        /// <summary>The subject lost Amount of health to the target.</summary>
        Hurt,
        /// <summary>The subject died; Amount is its mass. Detail: "bite", "host", "hunger" or "bleeding".</summary>
        Death,
        /// <summary>A timed wave was released, led by the subject. Detail: its label.</summary>
        Wave,
        /// <summary>Ambience: a flock burst away from a threat.</summary>
        Scatter,
        /// <summary>Ambience: a flock set out.</summary>
        Flyover,
        /// <summary>The host took the subject out of the world.</summary>
        Removed,
        /// <summary>The subject has reached the place that it was ordered to.</summary>
        Arrived,
        /// <summary>The subject can get no nearer to the place that it was ordered to.</summary>
        Unreachable,
        /// <summary>The subject left, far from every player. Detail: "roaming" or "region".</summary>
        Despawn,
        /// <summary>The subject was born beside the target.</summary>
        Birth,
        /// <summary>The subject has bled Amount here. It comes about once a second.</summary>
        Blood,
        /// <summary>The subject's id names the carcass. Detail: "eaten" or "rotted".</summary>
        CarcassGone,
        /// <summary>The subject cannot get 12 m away. It comes once, until it has been freed.</summary>
        Trapped,
    }

    public enum PathKind {
        /// <summary>Ends at the goal.</summary>
        Whole,
        /// <summary>Ends on the way to the goal: ask again from there.</summary>
        Partial,
        /// <summary>Ends as near to the goal as the search came.</summary>
        Unreachable,
    }

    /// <summary>Bits.</summary>
    [System.Flags]
    public enum Cover : byte {
        None = 0,
        Forest = 1,
        Road = 2,
        Blocked = 4,
    }

    public enum Block : byte {
        Air,
        Solid,
        /// <summary>Waded if the column of it is no deeper than the species' wading depth.</summary>
        Water,
        /// <summary>Forest for whoever stands in it. No bar to sight.</summary>
        Foliage,
        /// <summary>A solid that nothing stands on: a fence, a cactus or lava.</summary>
        Barrier,
    }

    public enum Activity {
        Flyover,
        Orbit,
        Land,
        Peck,
        Scatter,
        Wheel,
        Idle,
        Walk,
        Hop,
        Fly,
        Flee,
        Hover,
        Dormant,
    }

    public enum Engine {
        /// <summary>Veld's own axes. Yaw is radians about +Y, for models that face +Z.</summary>
        Godot,
        /// <summary>Left-handed, Y up, +Z forward, metres. Yaw is degrees about +Y.</summary>
        Unity,
        /// <summary>Left-handed, Z up, +X forward, centimetres. Yaw is degrees about +Z.</summary>
        Unreal,
    }

    /// <summary>A part of a body.</summary>
    public enum Zone {
        Unknown,
        Head,
        Chest,
        Belly,
        Legs,
    }

    /// <summary>How it carries itself, whatever it is doing.</summary>
    public enum Mood { Calm, Frightened, Stalking }
}
