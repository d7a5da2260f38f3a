// The native entries through which Veld reaches the game's own ground.
using System;
using System.Runtime.InteropServices;

namespace Veld {
    static class GroundHooks {
        static readonly IntPtr finished = Callback.Address<Native.FinishedHook>(Finished);
        static readonly IntPtr land = Callback.Address<Native.LandHook>(Land);
        static readonly IntPtr surface = Callback.Address<Native.SurfaceHook>(Surface);
        static readonly IntPtr sweep = Callback.Address<Native.SweepHook>(Sweep);
        static readonly IntPtr isOpen = Callback.Address<Native.IsOpenHook>(IsOpen);
        static readonly IntPtr freeRun = Callback.Address<Native.FreeRunHook>(FreeRun);
        static readonly IntPtr sees = Callback.Address<Native.SeesHook>(Sees);
        static readonly IntPtr connected = Callback.Address<Native.ConnectedHook>(Connected);
        static readonly IntPtr findPath = Callback.Address<Native.FindPathHook>(FindPath);

        [ThreadStatic]
        static Patch patch;
        [ThreadStatic]
        static Vec3[] way;

        public static LandSource Lend(Func<Patch, bool> fill) {
            LandSource source = LandSource.Defaults();
            source.User = Callback.Keep(fill);
            source.Fill = land;
            source.Finished = finished;
            return source;
        }

        public static HostGround Lend(IGround ground) {
            HostGround host = HostGround.Defaults();
            host.Bounds = ground.Bounds;
            host.User = Callback.Keep(ground);
            host.Surface = surface;
            host.Sweep = sweep;
            if (ground is IGroundIsOpen) host.IsOpen = isOpen;
            if (ground is IGroundFreeRun) host.FreeRun = freeRun;
            if (ground is IGroundSees) host.Sees = sees;
            if (ground is IGroundConnected) host.Connected = connected;
            if (ground is IGroundFindPath) host.FindPath = findPath;
            host.Finished = finished;
            return host;
        }

        [MonoPInvokeCallback(typeof(Native.FinishedHook))]
        static void Finished(IntPtr user) => Callback.Drop(user);

        [MonoPInvokeCallback(typeof(Native.LandHook))]
        static int Land(IntPtr user, ref LandPatch asked) {
            try {
                if (patch == null) patch = new Patch();
                patch.Column = asked.Column;
                patch.Row = asked.Row;
                patch.Columns = (int)asked.Columns;
                patch.Rows = (int)asked.Rows;
                int cells = patch.Columns * patch.Rows;
                Array.Clear(patch.Heights, 0, cells);
                Array.Clear(patch.WaterDepths, 0, cells);
                Array.Clear(patch.Obstacles, 0, cells);
                Array.Clear(patch.Cover, 0, cells);
                if (!Callback.Target<Func<Patch, bool>>(user)(patch)) return 0;
                Marshal.Copy(patch.Heights, 0, asked.Heights, cells);
                Marshal.Copy(patch.WaterDepths, 0, asked.WaterDepths, cells);
                Marshal.Copy(patch.Obstacles, 0, asked.Obstacles, cells);
                for (int i = 0; i < cells; ++i) Marshal.WriteByte(asked.Cover, i, (byte)patch.Cover[i]);
                return 1;
            } catch (Exception failure) {
                Library.Report(failure);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(Native.SurfaceHook))]
        static void Surface(IntPtr user, ref Vec3 at, out Surface found) {
            try {
                found = Callback.Target<IGround>(user).Surface(at);
            } catch (Exception failure) {
                Library.Report(failure);
                found = new Surface();
            }
        }

        [MonoPInvokeCallback(typeof(Native.SweepHook))]
        static void Sweep(IntPtr user, ref Sweep asked, out SweepResult result) {
            try {
                result = Callback.Target<IGround>(user).Sweep(asked);
            } catch (Exception failure) {
                Library.Report(failure);
                result = new SweepResult();
            }
        }

        [MonoPInvokeCallback(typeof(Native.IsOpenHook))]
        static int IsOpen(IntPtr user, ref Passability body, ref Vec3 at) {
            try {
                return Callback.Target<IGroundIsOpen>(user).IsOpen(body, at) ? 1 : 0;
            } catch (Exception failure) {
                Library.Report(failure);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(Native.FreeRunHook))]
        static double FreeRun(IntPtr user, ref Sweep asked) {
            try {
                return Callback.Target<IGroundFreeRun>(user).FreeRun(asked);
            } catch (Exception failure) {
                Library.Report(failure);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(Native.SeesHook))]
        static int Sees(IntPtr user, ref Vec3 eye, ref Vec3 target) {
            try {
                return Callback.Target<IGroundSees>(user).Sees(eye, target) ? 1 : 0;
            } catch (Exception failure) {
                Library.Report(failure);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(Native.ConnectedHook))]
        static int Connected(IntPtr user, ref Passability body, ref Vec3 from, ref Vec3 to) {
            try {
                return Callback.Target<IGroundConnected>(user).Connected(body, from, to) ? 1 : 0;
            } catch (Exception failure) {
                Library.Report(failure);
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(Native.FindPathHook))]
        static void FindPath(IntPtr user, ref PathRequest request, IntPtr corners, uint capacity, out PathResult path) {
            try {
                if (way == null || way.Length < capacity) way = new Vec3[capacity];
                path = Callback.Target<IGroundFindPath>(user).FindPath(request, way, (int)capacity);
                for (int i = 0; i < Math.Min(path.Points, capacity); ++i) {
                    Write(corners, 3 * i, way[i].X);
                    Write(corners, 3 * i + 1, way[i].Y);
                    Write(corners, 3 * i + 2, way[i].Z);
                }
            } catch (Exception failure) {
                Library.Report(failure);
                path = new PathResult { Kind = PathKind.Unreachable };
            }
        }

        static void Write(IntPtr array, int index, double value) =>
            Marshal.WriteInt64(array, index * sizeof(double), BitConverter.DoubleToInt64Bits(value));
    }
}
