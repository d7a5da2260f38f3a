// The calls that belong to no object.
using System;

namespace Veld {
    public static partial class Library {
        /// <summary>
        /// Hears of an exception thrown by the game's own code while Veld was calling it, since none may pass
        /// through C. Veld goes on as if the answer were no. With no listener it goes to standard error.
        /// </summary>
        public static event Action<Exception> CallbackFailed;

        public static string Version => Utf8.Decode(Native.veld_version());

        /// <summary>How many native objects have been made and not yet freed, for finding a leak.</summary>
        public static int LivingObjects => NativeHandle.Living;

        /// <summary>As it is spelt in reports, such as "bite_start".</summary>
        public static string NameOf(EventKind kind) => Utf8.Decode(Native.veld_event_kind_name(kind));

        /// <summary>As a baked file names it, such as "walk".</summary>
        public static string NameOf(Clip clip) => Utf8.Decode(Native.veld_clip_name(clip));

        /// <summary>The clip to play if you have none for this one: one from Idle to Death.</summary>
        public static Clip StandInFor(Clip clip) => Native.veld_clip_stand_in(clip);

        internal static void Report(Exception failure) {
            try {
                (CallbackFailed ?? Console.Error.WriteLine)(failure);
            } catch (Exception again) {
                Console.Error.WriteLine(again);
            }
        }
    }
}
