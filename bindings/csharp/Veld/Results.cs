// Arrays that are read from Veld each frame, in memory that is used again.
using System;

namespace Veld {
    /// <summary>
    /// The call that returned this fills it again when it is next made. A foreach over it makes no garbage.
    /// </summary>
    public sealed class Results<T> where T : struct {
        internal delegate Status Reader(IntPtr owner, T[] items, uint stride, uint capacity, out uint count, byte[] error);

        const int LeastCapacity = 64;

        readonly Reader reader;
        T[] items;

        internal Results(Reader reader, int capacity = LeastCapacity) {
            this.reader = reader;
            items = new T[capacity];
        }

        public int Count { get; private set; }

        public T this[int index] {
            get {
                if (index < 0 || index >= Count) throw new ArgumentOutOfRangeException(nameof(index));
                return items[index];
            }
        }

        public Enumerator GetEnumerator() => new Enumerator(this);

        public T[] ToArray() {
            var copy = new T[Count];
            Array.Copy(items, copy, Count);
            return copy;
        }

        internal Results<T> Read(IntPtr owner) {
            while (true) {
                uint count;
                Call.Check(reader(owner, items, SizeOf<T>.Bytes, (uint)items.Length, out count, Call.Error));
                if (count <= items.Length) {
                    Count = (int)count;
                    return this;
                }
                items = new T[2 * count];
            }
        }

        public struct Enumerator {
            readonly Results<T> results;
            int index;

            internal Enumerator(Results<T> results) {
                this.results = results;
                index = -1;
            }

            public T Current => results.items[index];

            public bool MoveNext() => ++index < results.Count;
        }
    }
}
