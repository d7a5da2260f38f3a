// The ownership of native objects.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>
    /// Owns a native object. One that is not disposed of is freed by the garbage collector, or as its domain unloads.
    /// </summary>
    public abstract class NativeObject : IDisposable {
        NativeHandle handle = NativeHandle.None;

        internal NativeObject() {}

        internal NativeHandle Handle {
            get {
                if (handle == NativeHandle.None) throw new ObjectDisposedException(GetType().Name);
                return handle;
            }
        }

        internal void Own(IntPtr made) => handle = new NativeHandle(this, made);

        /// <summary>Frees it, once any call that is using it has returned.</summary>
        public void Dispose() {
            NativeHandle owned = handle;
            handle = NativeHandle.None;
            if (owned != NativeHandle.None) owned.Dispose();
        }

        internal abstract void Destroy(IntPtr owned);
    }

    /// <summary>Keeps objects from being freed while a struct or an array has their addresses. It makes no garbage.</summary>
    struct Borrowing : IDisposable {
        [ThreadStatic]
        static Stack<NativeHandle> held;

        int before;

        public static Borrowing Begin() => new Borrowing { before = (held ?? (held = new Stack<NativeHandle>())).Count };

        public IntPtr AddressOf(NativeObject owner) {
            if (owner == null) return IntPtr.Zero;
            NativeHandle handle = owner.Handle;
            bool added = false;
            handle.DangerousAddRef(ref added);
            held.Push(handle);
            return handle.DangerousGetHandle();
        }

        public void Dispose() {
            while (held.Count > before) held.Pop().DangerousRelease();
        }
    }

    sealed class NativeHandle : SafeHandle {
        /// <summary>Crosses as a null pointer.</summary>
        public static readonly NativeHandle None = new NativeHandle();

        /// <summary>Weak references to the owners that are not yet freed.</summary>
        static readonly HashSet<GCHandle> living = new HashSet<GCHandle>();

        readonly NativeObject owner;
        readonly GCHandle entry;

        // The library outlives a domain, as in Unity's editor, and its hooks can be called only until then.
        static NativeHandle() {
            AppDomain.CurrentDomain.DomainUnload += (sender, arguments) => DisposeAll();
        }

        NativeHandle() : base(IntPtr.Zero, false) {}

        public NativeHandle(NativeObject owner, IntPtr made) : base(IntPtr.Zero, true) {
            this.owner = owner;
            entry = GCHandle.Alloc(owner, GCHandleType.Weak);
            lock (living) living.Add(entry);
            SetHandle(made);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public static int Living {
            get { lock (living) return living.Count; }
        }

        static void DisposeAll() {
            NativeObject[] all;
            lock (living) all = living.Select(each => each.Target).OfType<NativeObject>().ToArray();
            foreach (NativeObject each in all) each.Dispose();
        }

        protected override bool ReleaseHandle() {
            lock (living) living.Remove(entry);
            entry.Free();
            owner.Destroy(handle);
            return true;
        }
    }
}
