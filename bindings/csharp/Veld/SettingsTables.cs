// For editors: every key of a map or a species, as data for widgets and as JSON Schemas.
using System;

namespace Veld {
    /// <summary>The texts that it gives last until it is disposed of.</summary>
    public sealed class SettingsTables : NativeObject {
        /// <summary>The behaviours get tables too.</summary>
        public SettingsTables(Behaviours behaviours = null) {
            IntPtr tables;
            Call.Check(Native.veld_settings_tables_create(Call.HandleOf(behaviours), out tables, Call.Error));
            Handle = tables;
        }

        /// <summary>The key for a species in "wildlife".</summary>
        public static string PopulationKey(string species) {
            IntPtr key;
            Call.Check(Native.veld_population_key(Utf8.Encode(species), out key, Call.Error));
            return Call.TakeText(key);
        }

        /// <summary>Draft 7. Brains may name the behaviours as well as the built-in ones.</summary>
        public static string Schema(SchemaKind kind, Behaviours behaviours = null) {
            IntPtr schema;
            Call.Check(Native.veld_schema(kind, Call.HandleOf(behaviours), out schema, Call.Error));
            return Call.TakeText(schema);
        }

        /// <summary>Every key, every built-in behaviour and every built-in species, in Markdown.</summary>
        public static string ReferencePage() {
            IntPtr page;
            Call.Check(Native.veld_reference_page(out page, Call.Error));
            return Call.TakeText(page);
        }

        public SettingsTable[] List() => new Results<SettingsTable>(Native.veld_settings_tables_list).Read(Handle).ToArray();

        public SettingInfo[] Settings(string table) => new Results<SettingInfo>(
            (IntPtr tables, SettingInfo[] settings, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_settings_tables_settings(
                    tables, Utf8.Encode(table), settings, stride, capacity, out count, error)).Read(Handle).ToArray();

        public SettingChoice[] Choices(string table, string key) => new Results<SettingChoice>(
            (IntPtr tables, SettingChoice[] choices, uint stride, uint capacity, out uint count, byte[] error) =>
                Native.veld_settings_tables_choices(
                    tables, Utf8.Encode(table), Utf8.Encode(key), choices, stride, capacity, out count, error))
            .Read(Handle).ToArray();

        internal override void Destroy(IntPtr owned) => Native.veld_settings_tables_destroy(owned);
    }
}
