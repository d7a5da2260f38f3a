// Crossing to C: errors, text, bytes, and pinned arrays.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Veld {
    /// <summary>A call that failed. The message names the cause and the place.</summary>
    public sealed class VeldException : Exception {
        internal VeldException(Status status, string message) : base(message) {
            Status = status;
        }

        public Status Status { get; }
    }

    static class SizeOf<T> where T : struct {
        public static readonly uint Bytes = (uint)Marshal.SizeOf(typeof(T));
    }

    static class Call {
        [ThreadStatic]
        static byte[] error;

        /// <summary>This thread's VeldError.</summary>
        public static byte[] Error => error ?? (error = new byte[SizeOf<Error>.Bytes]);

        public static void Check(Status status) {
            if (status == Status.Ok) return;
            int start = (int)Marshal.OffsetOf(typeof(Error), nameof(Veld.Error.Message));
            int end = Array.IndexOf(error, (byte)0, start);
            throw new VeldException(status, Encoding.UTF8.GetString(error, start, end - start));
        }

        public static UIntPtr Length(Array array) => (UIntPtr)(uint)(array == null ? 0 : array.Length);

        /// <summary>C cannot see where an array ends.</summary>
        public static uint Count(Array array, int count) {
            if (count < 0 || count > (uint)Length(array)) throw new ArgumentOutOfRangeException(nameof(count));
            return (uint)count;
        }

        /// <summary>An array with a first element to refer to, whether or not this has one.</summary>
        public static T[] Some<T>(T[] array) => array != null && array.Length > 0 ? array : Spare<T>.One;

        static class Spare<T> {
            public static readonly T[] One = new T[1];
        }

        /// <summary>Null is allowed, and stays null.</summary>
        public static NativeHandle HandleOf(NativeObject owner) => owner == null ? NativeHandle.None : owner.Handle;

        /// <summary>Copies an array that C owns.</summary>
        public static T[] Copy<T>(IntPtr array, uint count) where T : struct {
            var copy = new T[count];
            for (int i = 0; i < count; ++i)
                copy[i] = (T)Marshal.PtrToStructure(array + i * (int)SizeOf<T>.Bytes, typeof(T));
            return copy;
        }

        /// <summary>Copies a VeldBytes as text, and destroys it.</summary>
        public static string TakeText(IntPtr bytes) => Encoding.UTF8.GetString(Take(bytes));

        public static string[] TakeLines(IntPtr bytes) => Utf8.Lines(TakeText(bytes));

        /// <summary>Copies a VeldBytes, and destroys it.</summary>
        public static byte[] Take(IntPtr bytes) {
            try {
                var copy = new byte[(ulong)Native.veld_bytes_length(bytes)];
                Marshal.Copy(Native.veld_bytes_data(bytes), copy, 0, copy.Length);
                return copy;
            } finally {
                Native.veld_bytes_destroy(bytes);
            }
        }
    }

    static class Utf8 {
        public static byte[] Encode(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        public static string Decode(IntPtr data, int length) {
            if (length == 0) return "";
            var bytes = new byte[length];
            Marshal.Copy(data, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static string Decode(IntPtr terminated) {
            int length = 0;
            while (Marshal.ReadByte(terminated, length) != 0) ++length;
            return Decode(terminated, length);
        }

        public static string[] Words(IntPtr array, uint count) {
            var words = new string[count];
            for (int i = 0; i < count; ++i) words[i] = Decode(Marshal.ReadIntPtr(array, i * IntPtr.Size));
            return words;
        }

        public static string[] Words(Results<Text> texts) => Array.ConvertAll(texts.ToArray(), text => text.ToString());

        public static string[] Lines(string text) => text.Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);
    }

    /// <summary>Holds still what a settings struct points at, for the length of a call.</summary>
    sealed class Pins : IDisposable {
        readonly List<GCHandle> handles = new List<GCHandle>();
        readonly Borrowing borrowing = Borrowing.Begin();

        public IntPtr Hold(Array array) {
            if (array == null) return IntPtr.Zero;
            GCHandle handle = GCHandle.Alloc(array, GCHandleType.Pinned);
            handles.Add(handle);
            return handle.AddrOfPinnedObject();
        }

        public IntPtr Hold(NativeObject owner) => borrowing.AddressOf(owner);

        public IntPtr Hold(string text) => Hold(Utf8.Encode(text));

        public IntPtr[] HoldEach(string[] words) => words == null ? null : Array.ConvertAll(words, word => Hold(word));
        public IntPtr HoldWords(string[] words) => Hold(HoldEach(words));

        public IntPtr HoldParameters(IEnumerable<KeyValuePair<string, float>> parameters) {
            var held = new List<Parameter>();
            foreach (var each in parameters) held.Add(new Parameter { Key = Hold(each.Key), Value = each.Value });
            return Hold(held.ToArray());
        }

        public void Dispose() {
            foreach (GCHandle handle in handles) handle.Free();
            borrowing.Dispose();
        }
    }

    /// <summary>IL2CPP makes a native entry for each static method with an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute {
        public MonoPInvokeCallbackAttribute(Type signature) {}
    }

    static class Callback {
        static readonly List<Delegate> living = new List<Delegate>();

        /// <summary>The address lasts as long as the program.</summary>
        public static IntPtr Address<T>(T method) where T : class {
            lock (living) living.Add(method as Delegate);
            return Marshal.GetFunctionPointerForDelegate(method as Delegate);
        }

        public static IntPtr Keep(object target) => GCHandle.ToIntPtr(GCHandle.Alloc(target));
        public static T Target<T>(IntPtr user) => (T)GCHandle.FromIntPtr(user).Target;
        public static void Drop(IntPtr user) => GCHandle.FromIntPtr(user).Free();

        /// <summary>A loan that was refused is never finished by Veld.</summary>
        public static void CheckLoan(Status status, IntPtr user) {
            if (status != Status.Ok) Drop(user);
            Call.Check(status);
        }
    }
}
