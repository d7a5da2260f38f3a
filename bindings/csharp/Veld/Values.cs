// Conveniences on the small values: flags, vectors, handles and text.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>Use it as a bool. A real one would make a struct need copying on its way to C.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Flag {
        int value;

        public static implicit operator bool(Flag flag) => flag.value != 0;
        public static implicit operator Flag(bool set) => new Flag { value = set ? 1 : 0 };
        public override string ToString() => (value != 0).ToString();
    }

    public partial struct Vec2 {
        public Vec2(double x, double z) {
            X = x;
            Z = z;
        }
    }

    public partial struct Vec3 {
        public Vec3(double x, double y, double z) {
            X = x;
            Y = y;
            Z = z;
        }
    }

    public partial struct BlockIndex {
        public BlockIndex(int x, int y, int z) {
            X = x;
            Y = y;
            Z = z;
        }
    }

    public partial struct AnimalHandle : IEquatable<AnimalHandle> {
        public bool IsNone => Generation == 0;

        public bool Equals(AnimalHandle other) => Index == other.Index && Generation == other.Generation;
        public override bool Equals(object other) => other is AnimalHandle && Equals((AnimalHandle)other);
        public override int GetHashCode() => unchecked((int)(Index ^ (Generation << 20)));
        public static bool operator ==(AnimalHandle a, AnimalHandle b) => a.Equals(b);
        public static bool operator !=(AnimalHandle a, AnimalHandle b) => !a.Equals(b);
    }

    public partial struct ActorHandle : IEquatable<ActorHandle> {
        public bool IsNone => Generation == 0;

        public bool Equals(ActorHandle other) => Index == other.Index && Generation == other.Generation;
        public override bool Equals(object other) => other is ActorHandle && Equals((ActorHandle)other);
        public override int GetHashCode() => unchecked((int)(Index ^ (Generation << 20)));
        public static bool operator ==(ActorHandle a, ActorHandle b) => a.Equals(b);
        public static bool operator !=(ActorHandle a, ActorHandle b) => !a.Equals(b);
    }

    public partial struct FeatureHandle : IEquatable<FeatureHandle> {
        public bool IsNone => Id == 0;

        public bool Equals(FeatureHandle other) => Id == other.Id;
        public override bool Equals(object other) => other is FeatureHandle && Equals((FeatureHandle)other);
        public override int GetHashCode() => Id.GetHashCode();
        public static bool operator ==(FeatureHandle a, FeatureHandle b) => a.Equals(b);
        public static bool operator !=(FeatureHandle a, FeatureHandle b) => !a.Equals(b);
    }

    public partial struct Text {
        /// <summary>A new string, while its owner lives. World.Read makes each string only once.</summary>
        public override string ToString() => Utf8.Decode(Data, (int)Length);
    }

    /// <summary>Between Veld's axes and units and an engine's.</summary>
    public static class AxesConversions {
        public static Vec3 PointToEngine(this Axes axes, Vec3 point) {
            Call.Check(Native.veld_point_to_engine(ref axes, ref point, Call.Error));
            return point;
        }

        public static Vec3 PointFromEngine(this Axes axes, Vec3 point) {
            Call.Check(Native.veld_point_from_engine(ref axes, ref point, Call.Error));
            return point;
        }

        public static Vec3 VectorToEngine(this Axes axes, Vec3 vector) {
            Call.Check(Native.veld_vector_to_engine(ref axes, ref vector, Call.Error));
            return vector;
        }

        public static Vec3 VectorFromEngine(this Axes axes, Vec3 vector) {
            Call.Check(Native.veld_vector_from_engine(ref axes, ref vector, Call.Error));
            return vector;
        }

        public static double YawToEngine(this Axes axes, double yaw) {
            Call.Check(Native.veld_yaw_to_engine(ref axes, ref yaw, Call.Error));
            return yaw;
        }

        public static double YawFromEngine(this Axes axes, double yaw) {
            Call.Check(Native.veld_yaw_from_engine(ref axes, ref yaw, Call.Error));
            return yaw;
        }
    }
}
