// Lists of brain rows, to read from an animal or from JSON, to edit, and to give to an animal.
using System;
using System.Collections.Generic;
using System.Text;

namespace Veld {
    /// <summary>One line of a brain: a behaviour, and when it applies. docs/guides/species.md lists the behaviours.</summary>
    public sealed partial class Row {
        public string Behaviour;
        /// <summary>Tags, or "kin", "attacker", "owner" and "owner_attacker".</summary>
        public string[] Targets;
        /// <summary>A body with any of these is no target.</summary>
        public string[] Excluded;
        /// <summary>Metres. With none, it is the behaviour's own.</summary>
        public float? Range;
        /// <summary>Radians either side of the heading. With none, it is the species' own.</summary>
        public float? Angle;
        /// <summary>For "follow_path".</summary>
        public Vec2[] Points;
        /// <summary>The behaviour's own; the rest keep their defaults. Angles are in radians.</summary>
        public readonly IDictionary<string, float> Parameters = new SortedList<string, float>(StringComparer.Ordinal);

        public Row(string behaviour, params string[] targets) : this(BrainRow.Defaults()) {
            Behaviour = behaviour;
            Targets = targets;
        }

        internal Row(BrainRow row) {
            TakeValues(row);
            if (row.Behaviour != IntPtr.Zero) Behaviour = Utf8.Decode(row.Behaviour);
            Targets = Utf8.Words(row.Targets, row.TargetCount);
            Excluded = Utf8.Words(row.Excluded, row.ExcludedCount);
            if (row.HasRange) Range = row.Range;
            if (row.HasAngle) Angle = row.Angle;
            Points = Call.Copy<Vec2>(row.Points, row.PointCount);
            foreach (Parameter each in Call.Copy<Parameter>(row.Parameters, row.ParameterCount))
                Parameters[Utf8.Decode(each.Key)] = each.Value;
        }

        internal BrainRow Pin(Pins pins) => WithValues(new BrainRow {
            Size = SizeOf<BrainRow>.Bytes,
            Behaviour = pins.Hold(Behaviour),
            Targets = pins.HoldWords(Targets),
            TargetCount = (uint)Call.Length(Targets),
            Excluded = pins.HoldWords(Excluded),
            ExcludedCount = (uint)Call.Length(Excluded),
            HasRange = Range.HasValue,
            Range = Range ?? 0,
            HasAngle = Angle.HasValue,
            Angle = Angle ?? 0,
            Points = pins.Hold(Points),
            PointCount = (uint)Call.Length(Points),
            Parameters = pins.HoldParameters(Parameters),
            ParameterCount = (uint)Parameters.Count,
        });
    }

    /// <summary>Rows that belong to no animal. They are checked when an animal is given them.</summary>
    public sealed partial class Brain {
        /// <summary>From a JSON list of rows, which may name the behaviours as well as the built-in ones.</summary>
        public static Brain Parse(string json, Behaviours behaviours = null) {
            byte[] bytes = Encoding.UTF8.GetBytes(json);
            IntPtr brain;
            Call.Check(Native.veld_brain_parse(ref Call.Some(bytes)[0], Call.Length(bytes), Call.HandleOf(behaviours), out brain, Call.Error));
            return new Brain(brain);
        }

        public int Count => (int)ReadRows(null);

        /// <summary>Copies. To tune a row, change its copy and pass that to Replace.</summary>
        public Row[] Rows() {
            var rows = new BrainRow[Count];
            ReadRows(rows);
            return Array.ConvertAll(rows, row => new Row(row));
        }

        uint ReadRows(BrainRow[] rows) {
            uint count;
            Call.Check(Native.veld_brain_rows(
                Handle, ref Call.Some(rows)[0], SizeOf<BrainRow>.Bytes, (uint)Call.Length(rows), out count, Call.Error));
            return count;
        }

        public void Add(Row row) => Insert(Count, row);

        public void Insert(int index, Row row) {
            using (var pins = new Pins()) {
                BrainRow held = row.Pin(pins);
                Call.Check(Native.veld_brain_insert(Handle, unchecked((uint)index), ref held, Call.Error));
            }
        }

        public void Replace(int index, Row row) {
            using (var pins = new Pins()) {
                BrainRow held = row.Pin(pins);
                Call.Check(Native.veld_brain_replace(Handle, unchecked((uint)index), ref held, Call.Error));
            }
        }

        public void RemoveAt(int index) => Call.Check(Native.veld_brain_remove(Handle, unchecked((uint)index), Call.Error));

        /// <summary>The other rows keep their order.</summary>
        public void Move(int from, int to) =>
            Call.Check(Native.veld_brain_move(Handle, unchecked((uint)from), unchecked((uint)to), Call.Error));
    }
}
