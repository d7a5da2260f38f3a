// A species' body.
using System;
using System.Text;

namespace Veld {
    /// <summary>Joints, meshes and coats. The text in what it gives lasts as long as it does.</summary>
    public sealed partial class Model {
        /// <summary>The same, with the roles from a rig map's JSON. There is a name for each joint.</summary>
        public static Model FromRigMap(string json, Joint[] joints, string[] names, string path = null) {
            if (names.Length != joints.Length) throw new ArgumentException("expected one for each joint", nameof(names));
            using (var pins = new Pins()) {
                var named = (Joint[])joints.Clone();
                for (int i = 0; i < named.Length; ++i)
                    named[i].Name = new Text { Data = pins.Hold(names[i]), Length = (uint)Encoding.UTF8.GetByteCount(names[i]) };
                byte[] bytes = Encoding.UTF8.GetBytes(json);
                IntPtr model;
                Call.Check(Native.veld_model_from_rig_map(ref Call.Some(bytes)[0], Call.Length(bytes), Utf8.Encode(path), ref Call.Some(named)[0],
                    SizeOf<Joint>.Bytes, (uint)named.Length, out model, Call.Error));
                return new Model(model);
            }
        }
    }
}
