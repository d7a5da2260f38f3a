// Reading files through the game, for one that keeps them in a pack.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>Lends a function that gives a file's bytes, or null if there is no such file.</summary>
    sealed class FileLoan {
        static readonly IntPtr readHook = Callback.Address<Native.ReadFileHook>(Read);
        static readonly IntPtr finishedHook = Callback.Address<Native.FinishedHook>(Finish);

        Func<string, byte[]> read;
        GCHandle last;

        public static FileSource Lend(Func<string, byte[]> read) {
            if (read == null) throw new ArgumentNullException(nameof(read));
            FileSource source = FileSource.Defaults();
            source.User = Callback.Keep(new FileLoan { read = read });
            source.Read = readHook;
            source.Finished = finishedHook;
            return source;
        }

        public static void Check(Status status, FileSource source) {
            if (status != Status.Ok) Finish(source.User);
            Call.Check(status);
        }

        [MonoPInvokeCallback(typeof(Native.ReadFileHook))]
        static int Read(IntPtr user, IntPtr path, out FileContents contents) {
            contents = default(FileContents);
            try {
                var loan = Callback.Target<FileLoan>(user);
                byte[] bytes = loan.read(Utf8.Decode(path));
                if (bytes == null) return 0;
                if (loan.last.IsAllocated) loan.last.Free();
                loan.last = GCHandle.Alloc(bytes, GCHandleType.Pinned);
                contents = new FileContents { Data = loan.last.AddrOfPinnedObject(), Length = Call.Length(bytes) };
                return 1;
            } catch (Exception failure) {
                Library.Report(failure);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(Native.FinishedHook))]
        static void Finish(IntPtr user) {
            var loan = Callback.Target<FileLoan>(user);
            if (loan.last.IsAllocated) loan.last.Free();
            Callback.Drop(user);
        }
    }

    public sealed partial class Map {
        /// <summary>Reads a map and every file that it leads to through a function, which gives null for one that is not there.</summary>
        public static Map LoadFrom(string path, Func<string, byte[]> read, Behaviours behaviours = null) {
            NativeHandle custom = Call.HandleOf(behaviours);
            FileSource files = FileLoan.Lend(read);
            IntPtr map;
            FileLoan.Check(Native.veld_map_load_from(Utf8.Encode(path), ref files, custom, out map, Call.Error), files);
            return new Map(map);
        }

        /// <summary>For the models of a map that was made in code.</summary>
        public void SetFiles(Func<string, byte[]> read) {
            NativeHandle map = Handle;
            FileSource files = FileLoan.Lend(read);
            FileLoan.Check(Native.veld_map_set_files(map, ref files, Call.Error), files);
        }
    }

    public sealed partial class Model {
        /// <summary>As Load, through a function that gives a file's bytes, or null if it is not there.</summary>
        public static Model LoadFrom(string path, Func<string, byte[]> read, string rigMap = null) {
            FileSource files = FileLoan.Lend(read);
            IntPtr model;
            FileLoan.Check(Native.veld_model_load_from(Utf8.Encode(path), Utf8.Encode(rigMap), ref files, out model, Call.Error), files);
            return new Model(model);
        }
    }
}
