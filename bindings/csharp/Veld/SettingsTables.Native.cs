// The types and functions of veld/c/settings_tables.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    public enum SettingKind {
        Number,
        Whole,
        Flag,
        Text,
        /// <summary>One of its choices.</summary>
        Word,
        /// <summary>A species' id.</summary>
        Species,
        /// <summary>#rrggbb.</summary>
        Colour,
        /// <summary>A text, or a list of them.</summary>
        Tags,
        /// <summary>A list of count numbers.</summary>
        Numbers,
        /// <summary>With the keys of table.</summary>
        Object,
        /// <summary>What takes describes.</summary>
        Other,
    }

    /// <summary>The keys of one sort of object.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SettingsTable {
        /// <summary>As in docs/reference.md: map, species, row, do_graze and so on.</summary>
        public Text Name;
        public Text About;
    }

    /// <summary>One key. Where a file may give it in several ways, this is the first.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SettingInfo {
        public Text Key;
        public SettingKind Kind;
        /// <summary>Whether it is a list of values of that kind.</summary>
        public Flag List;
        public Text Meaning;
        /// <summary>Its values in words, such as 0 to 120 m.</summary>
        public Text Takes;
        /// <summary>As files have it, so angles are in degrees. Empty for a plain number.</summary>
        public Text Unit;
        /// <summary>Its default as JSON. Empty if that follows from something else.</summary>
        public Text Fallback;
        /// <summary>Of a number, or of all the numbers in a list.</summary>
        public double Low;
        public double High;
        public Text Table;
        public uint Count;
        public Flag Needed;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct SettingChoice {
        public Text Word;
        /// <summary>May be empty.</summary>
        public Text Meaning;
    }

    public enum SchemaKind { Map, Species, RigMap }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_settings_tables_create(IntPtr behaviours, out IntPtr tables,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_settings_tables_destroy(IntPtr tables);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_settings_tables_list(IntPtr tables, [Out] SettingsTable[] list,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_settings_tables_settings(IntPtr tables, byte[] table,
            [Out] SettingInfo[] settings, uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_settings_tables_choices(IntPtr tables, byte[] table, byte[] key,
            [Out] SettingChoice[] choices, uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_population_key(byte[] species, out IntPtr key, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_schema(SchemaKind kind, IntPtr behaviours, out IntPtr schema,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_reference_page(out IntPtr page, [Out] byte[] error);
    }
}
