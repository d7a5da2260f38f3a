// Where a game lends Veld its memory, its threads and its log.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Veld {
    public interface IAllocator {
        /// <summary>Returns IntPtr.Zero when there is no memory.</summary>
        IntPtr Allocate(long bytes, int alignment);
        void Release(IntPtr block, long bytes, int alignment);
    }

    /// <summary>Call Run once for each index below Count, on any threads, and wait for them all.</summary>
    public struct Job {
        internal Native.Task Task;
        internal IntPtr Context;

        public int Count { get; internal set; }

        public void Run(int index) {
            if (index < 0 || index >= Count) throw new ArgumentOutOfRangeException(nameof(index));
            Task(Context, (uint)index);
        }
    }

    /// <summary>Each may be null.</summary>
    public struct Hooks {
        public IAllocator Allocator;
        /// <summary>A parallel for-loop. If it throws, the job is left undone and the world is unsound.</summary>
        public Action<Job> RunJob;
        public Action<LogLevel, string> Log;
        /// <summary>One of Library.SimdTargets(). All give the same results.</summary>
        public string Simd;
    }

    /// <summary>Keeps hooks within C's reach until the last object that may call them is gone.</summary>
    sealed class Lease {
        static readonly IntPtr allocate = Callback.Address<Native.AllocateHook>(Allocate);
        static readonly IntPtr release = Callback.Address<Native.ReleaseHook>(Release);
        static readonly IntPtr runTasks = Callback.Address<Native.TasksHook>(RunTasks);
        static readonly IntPtr log = Callback.Address<Native.LogHook>(Log);

        readonly Hooks hooks;
        readonly IntPtr user;
        readonly Dictionary<long, Native.Task> tasks = new Dictionary<long, Native.Task>();
        readonly List<NativeObject> rooted = new List<NativeObject>();
        int holders = 1;

        public Lease(Hooks hooks) {
            this.hooks = hooks;
            user = Callback.Keep(this);
        }

        public Lease Share() {
            Interlocked.Increment(ref holders);
            return this;
        }

        /// <summary>Keeps from the garbage collector what would call the game's allocator on its thread.</summary>
        public Lease Guard(NativeObject holder) {
            if (hooks.Allocator != null) lock (rooted) rooted.Add(holder);
            return this;
        }

        public void End(NativeObject holder) {
            lock (rooted) rooted.Remove(holder);
            End();
        }

        public void End() {
            if (Interlocked.Decrement(ref holders) == 0) Callback.Drop(user);
        }

        public WorldSettings Settings(WorldSettings? given, Pins pins) {
            WorldSettings settings = given ?? WorldSettings.Defaults();
            settings.Simd = pins.Hold(hooks.Simd);
            settings.AllocatorUser = settings.TasksUser = settings.LogUser = user;
            if (hooks.Allocator != null) {
                settings.Allocate = allocate;
                settings.Release = release;
            }
            if (hooks.RunJob != null) settings.RunTasks = runTasks;
            if (hooks.Log != null) settings.Log = log;
            return settings;
        }

        [MonoPInvokeCallback(typeof(Native.AllocateHook))]
        static IntPtr Allocate(IntPtr user, UIntPtr bytes, UIntPtr alignment) {
            try {
                return Callback.Target<Lease>(user).hooks.Allocator.Allocate((long)bytes, (int)alignment);
            } catch (Exception failure) {
                Library.Report(failure);
                return IntPtr.Zero;
            }
        }

        [MonoPInvokeCallback(typeof(Native.ReleaseHook))]
        static void Release(IntPtr user, IntPtr block, UIntPtr bytes, UIntPtr alignment) {
            try {
                Callback.Target<Lease>(user).hooks.Allocator.Release(block, (long)bytes, (int)alignment);
            } catch (Exception failure) {
                Library.Report(failure);
            }
        }

        [MonoPInvokeCallback(typeof(Native.TasksHook))]
        static void RunTasks(IntPtr user, uint count, IntPtr address, IntPtr context) {
            try {
                Lease lease = Callback.Target<Lease>(user);
                Native.Task task;
                if (!lease.tasks.TryGetValue((long)address, out task)) {
                    task = (Native.Task)Marshal.GetDelegateForFunctionPointer(address, typeof(Native.Task));
                    lease.tasks.Add((long)address, task);
                }
                lease.hooks.RunJob(new Job { Task = task, Context = context, Count = (int)count });
            } catch (Exception failure) {
                Library.Report(failure);
            }
        }

        [MonoPInvokeCallback(typeof(Native.LogHook))]
        static void Log(IntPtr user, LogLevel level, IntPtr message) {
            try {
                Callback.Target<Lease>(user).hooks.Log(level, Utf8.Decode(message));
            } catch (Exception failure) {
                Library.Report(failure);
            }
        }
    }
}
