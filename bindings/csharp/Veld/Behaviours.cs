// Behaviours that the game writes in C#.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Veld {
    /// <summary>One animal's think. Each thread fills the same one again, so do not keep it.</summary>
    public sealed class Thought {
        const int MostTargets = 8;
        const int MostParameters = 12;
        const int StateWords = 8;

        [StructLayout(LayoutKind.Explicit)]
        struct Word {
            [FieldOffset(0)] public int Bits;
            [FieldOffset(0)] public float Number;
        }

        internal Thought() {}

        public Situation Situation;
        /// <summary>What the behaviour asks for. It starts empty.</summary>
        public Wish Wish;
        /// <summary>The first TargetCount are the row's targets that it has noticed, nearest first.</summary>
        public readonly Neighbour[] Targets = new Neighbour[MostTargets];
        /// <summary>The row's values, in the order that they were declared, and then zeros.</summary>
        public readonly float[] Parameters = new float[MostParameters];
        /// <summary>This animal's memory for this behaviour. It starts as zeros, and is saved and hashed.</summary>
        public readonly int[] State = new int[StateWords];

        public int TargetCount => (int)Situation.TargetCount;

        /// <summary>A word of State, as a float.</summary>
        public float GetFloat(int word) => new Word { Bits = State[word] }.Number;
        public void SetFloat(int word, float value) => State[word] = new Word { Number = value }.Bits;

        internal void Fill(ref Situation told, IntPtr state) {
            Situation = told;
            Wish = new Wish();
            uint count;
            Call.Check(Native.veld_situation_targets(
                ref told, ref Targets[0], SizeOf<Neighbour>.Bytes, MostTargets, out count, Call.Error));
            Array.Clear(Parameters, 0, MostParameters);
            if (told.ParameterCount > 0) Marshal.Copy(told.Parameters, Parameters, 0, (int)told.ParameterCount);
            Marshal.Copy(state, State, 0, StateWords);
        }
    }

    /// <summary>The keys that a behaviour's rows may set, in order, with their defaults.</summary>
    public sealed class Knobs : List<KeyValuePair<string, float>> {
        public void Add(string key, float value) => Add(new KeyValuePair<string, float>(key, value));
    }

    /// <summary>A map that is made with this keeps what it then holds, and so do the map's worlds.</summary>
    public sealed partial class Behaviours {
        static readonly IntPtr thinkHook = Callback.Address<Native.ThinkHook>(Think);
        static readonly IntPtr finishedHook = Callback.Address<Native.FinishedHook>(Finished);

        [ThreadStatic]
        static Thought thought;

        /// <summary>
        /// Think returns whether the row fires. It runs in a tick, on any task thread, and must not call the world.
        /// For results to be repeatable it must depend on its Thought alone. If it throws, the row does not fire and
        /// the state stays as it was.
        /// </summary>
        public void Add(string name, Func<Thought, bool> think, Knobs knobs = null) {
            if (think == null) throw new ArgumentNullException(nameof(think));
            NativeHandle list = Handle;
            using (var pins = new Pins()) {
                CustomBehaviour behaviour = CustomBehaviour.Defaults();
                behaviour.Name = pins.Hold(name);
                if (knobs != null) {
                    behaviour.Parameters = pins.HoldParameters(knobs);
                    behaviour.ParameterCount = (uint)knobs.Count;
                }
                behaviour.Think = thinkHook;
                behaviour.Finished = finishedHook;
                behaviour.User = Callback.Keep(think);
                Callback.CheckLoan(Native.veld_behaviours_add(list, ref behaviour, Call.Error), behaviour.User);
            }
        }

        [MonoPInvokeCallback(typeof(Native.FinishedHook))]
        static void Finished(IntPtr user) => Callback.Drop(user);

        [MonoPInvokeCallback(typeof(Native.ThinkHook))]
        static int Think(IntPtr user, ref Situation situation, IntPtr state, out Wish wish) {
            try {
                Thought own = thought ?? (thought = new Thought());
                own.Fill(ref situation, state);
                bool fired = Callback.Target<Func<Thought, bool>>(user)(own);
                Marshal.Copy(own.State, 0, state, own.State.Length);
                wish = own.Wish;
                return fired ? 1 : 0;
            } catch (Exception failure) {
                Library.Report(failure);
                wish = new Wish();
                return 0;
            }
        }
    }
}
