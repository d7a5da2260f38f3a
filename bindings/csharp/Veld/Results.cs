// Arrays that are read from Veld each frame, in memory that is used again.
using System;

namespace Veld {
    /// <summary>
    /// The call that returned this fills it again when it is next made. A foreach over it makes no garbage.
    /// </summary>
    public sealed class Results<T> where T : struct {
        internal T[] Items;

        internal Results(int capacity = 64) {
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
