// Passing a list of strings to C without garbage.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Veld {
    /// <summary>Native memory that holds an array of C strings until it is next filled.</summary>
    sealed class WordBuffer {
        byte[] bytes = new byte[0];
        IntPtr block;

        public IntPtr Hold(string[] words) {
            if (words == null || words.Length == 0) return IntPtr.Zero;
            int end = words.Length * IntPtr.Size, most = end;
            foreach (string word in words) {
                if (word == null) throw new ArgumentNullException(nameof(words));
                most += Encoding.UTF8.GetMaxByteCount(word.Length) + 1;
            }
            if (most > bytes.Length) {
                Free();
                block = Marshal.AllocHGlobal(most);
                bytes = new byte[most];
            }
            for (int i = 0; i < words.Length; ++i) {
                int length = Encoding.UTF8.GetBytes(words[i], 0, words[i].Length, bytes, 0);
                bytes[length++] = 0;
                Marshal.Copy(bytes, 0, block + end, length);
                Marshal.WriteIntPtr(block, i * IntPtr.Size, block + end);
                end += length;
            }
            return block;
        }

        public void Free() {
            Marshal.FreeHGlobal(block);
            block = IntPtr.Zero;
            bytes = new byte[0];
        }
    }
}
