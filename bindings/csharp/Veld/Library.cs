// The calls that belong to no object.
using System;

namespace Veld {
    public static class Library {
        /// <summary>
        /// Hears of an exception thrown by the game's own code while Veld was calling it, since none may pass
        /// through C. Veld goes on as if the answer were no. With no listener it goes to standard error.
        /// </summary>
        public static event Action<Exception> CallbackFailed;

        public static string Version => Utf8.Decode(Native.veld_version());

        /// <summary>The instruction sets that can be used here, best first.</summary>
        public static string[] SimdTargets() {
            IntPtr names;
            Call.Check(Native.veld_simd_targets(out names, Call.Error));
            return Utf8.Lines(Call.Take(names));
        }

        /// <summary>As it is spelt in reports, such as "bite_start".</summary>
        public static string NameOf(EventKind kind) => Utf8.Decode(Native.veld_event_kind_name(kind));

        /// <summary>As a baked file names it, such as "walk".</summary>
        public static string NameOf(Clip clip) => Utf8.Decode(Native.veld_clip_name(clip));

        /// <summary>One for each, such as "within 2.5 m of a road".</summary>
        public static string[] Describe(Objections objections) {
            IntPtr lines;
            Call.Check(Native.veld_describe_objections(objections, out lines, Call.Error));
            return Utf8.Lines(Call.Take(lines));
        }

        /// <summary>Whether a file's keys are more those of a species than those of a map.</summary>
        public static bool IsSpeciesFile(byte[] json) {
            Flag answer;
            Call.Check(Native.veld_is_species_file(json, Call.Length(json), out answer, Call.Error));
            return answer;
        }

        /// <summary>Where a file that another names is looked for.</summary>
        public static string PathBeside(string file, string name) {
            IntPtr path;
            Call.Check(Native.veld_path_beside(Utf8.Encode(file), Utf8.Encode(name), out path, Call.Error));
            return Call.TakeText(path);
        }

        public static byte[] ReadFile(string path) {
            IntPtr bytes;
            Call.Check(Native.veld_read_file(Utf8.Encode(path), out bytes, Call.Error));
            return Call.Take(bytes);
        }

        /// <summary>Replaces a file whole, or leaves it as it was.</summary>
        public static void WriteFile(string path, byte[] bytes) =>
            Call.Check(Native.veld_write_file(Utf8.Encode(path), bytes, Call.Length(bytes), Call.Error));

        internal static void Report(Exception failure) {
            try {
                (CallbackFailed ?? Console.Error.WriteLine)(failure);
            } catch (Exception again) {
                Console.Error.WriteLine(again);
            }
        }
    }
}
