// Conveniences on the small values: flags and text.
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

    public partial struct Text {
        /// <summary>A new string, while its owner lives. World.Read makes each string only once.</summary>
        public override string ToString() => Utf8.Decode(Data, (int)Length);
    }
}
