// The types and functions of veld/c/editing.h.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    public enum JsonKind { Absent, Null, Flag, Number, Text, List, Object }

    /// <summary>Its texts last until the next call with the same file.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct JsonValue {
        public JsonKind Kind;
        /// <summary>As a map's reader takes it; false for what is no flag.</summary>
        public Flag Flag;
        /// <summary>As a map's reader takes it, so "12" is 12; NaN for what is no number.</summary>
        public double Number;
        /// <summary>Under which it stands in an object.</summary>
        public Text Key;
        /// <summary>A string's content, or any other scalar's spelling.</summary>
        public Text Text;
        /// <summary>On one line and with no comments. Empty if it is absent.</summary>
        public Text Json;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct JsonSetting {
        internal IntPtr Path;
        internal IntPtr Json;
    }

    internal static partial class Native {
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_parse(byte[] data, UIntPtr length, byte[] name, out IntPtr file,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_copy(IntPtr file, out IntPtr copy, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern void veld_json_file_destroy(IntPtr file);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_bytes(IntPtr file, out IntPtr bytes, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_at(IntPtr file, byte[] path, out JsonValue value, uint size,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_children(IntPtr file, byte[] path, [Out] JsonValue[] values,
            uint stride, uint capacity, out uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_set(IntPtr file, byte[] path, byte[] json, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_set_all(IntPtr file, JsonSetting[] settings, uint stride,
            uint count, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_insert(IntPtr file, byte[] list, uint index, byte[] json,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_remove(IntPtr file, byte[] path, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_json_file_move(IntPtr file, byte[] list, uint from, uint to,
            [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_text_to_json(byte[] text, out IntPtr json, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_number_to_json(double number, out IntPtr json, [Out] byte[] error);
        [DllImport(File, CallingConvention = Cdecl)]
        public static extern Status veld_path_beside(byte[] file, byte[] name, out IntPtr path, [Out] byte[] error);
    }
}
