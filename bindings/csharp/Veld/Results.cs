// Arrays that are read from Veld each frame, in memory that is used again.
using System;

namespace Veld {
    /// <summary>
    /// The call that returned this fills it again when it is next made. A foreach over it makes no garbage.
    /// </summary>
    public sealed class Results<T> where T : struct {
        internal T[] Items;

        /// <summary>What the text in its items lies in.</summary>
        internal NativeObject Owner { get; }

        internal Results(int capacity = 64, NativeObject owner = null) {
            Owner = owner;
            Items = new T[capacity];
        }

        public int Count { get; private set; }

        public T this[int index] {
            get {
                if (index < 0 || index >= Count) throw new ArgumentOutOfRangeException(nameof(index));
                return Items[index];
            }
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

#if NETSTANDARD2_1_OR_GREATER || NETCOREAPP || UNITY_2021_2_OR_NEWER
        /// <summary>The same memory, with no copy. Go over it with <c>ref readonly</c>, and no item is copied either.</summary>
        public ReadOnlySpan<T> AsSpan() => new ReadOnlySpan<T>(Items, 0, Count);
#endif

        public T[] ToArray() {
            var copy = new T[Count];
            Array.Copy(Items, copy, Count);
            return copy;
        }

        /// <summary>Whether that many fitted. If not, there is now room for them.</summary>
        internal bool Took(uint count) {
            if (count > Items.Length) {
                Items = new T[2 * count];
                return false;
            }
            Count = (int)count;
            return true;
        }

        public struct Enumerator {
            readonly Results<T> results;
            int index;

            internal Enumerator(Results<T> results) {
                this.results = results;
                index = -1;
            }

            public T Current => results.Items[index];

            public bool MoveNext() => ++index < results.Count;
        }
    }
}
