// Checks the binding against veld.h. Names are compared here. Sizes, offsets, values and signatures are written
// out as static assertions, for the C++ compiler to check.
//
//   mono Mirror.exe veld.h assertions.cpp
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

static class Mirror {
    const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    static readonly Assembly binding = typeof(Veld.World).Assembly;
    static readonly Type native = binding.GetType("Veld.Native");
    static readonly List<string> lines = new List<string> { "#include \"mirror.h\"" };
    static readonly List<string> faults = new List<string>();
    static string header;

    static int Main(string[] arguments) {
        string folder = Path.GetDirectoryName(arguments[0]);
        var headers = Directory.GetFiles(Path.Combine(folder, "c"), "*.h");
        header = Regex.Replace(string.Concat(headers.Select(File.ReadAllText)), "//.*", "");
        // The body plans are listed by a macro.
        var plans = Find(header, @"PLAN\(\w+, (\w+)\)").Select(plan => "VELD_ANATOMY_" + plan);
        header = header.Replace("VELD_BODY_PLANS(VELD_ANATOMY_CONSTANT)", string.Join(", ", plans));
        CheckEnums();
        CheckStructs();
        CheckFunctions();
        foreach (string fault in faults) Console.Error.WriteLine(fault);
        if (faults.Count > 0) return 1;
        File.WriteAllLines(arguments[1], lines);
        return 0;
    }

    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
    static string CName(Type type) => type == typeof(Veld.Flag) ? "VeldBool" : "Veld" + type.Name.Replace("PathResult", "Path");
    static void Assert(string condition) => lines.Add($"static_assert({condition});");

    static IEnumerable<string> Find(string text, string pattern) =>
        Regex.Matches(text, pattern).Cast<Match>().Select(match => match.Groups[1].Value);

    /// <summary>Reports names that only one side has, and returns what both have.</summary>
    static List<T> Pair<T>(string what, IEnumerable<string> inC, IEnumerable<T> inCSharp, Func<T, string> name) {
        if (!inC.Any()) faults.Add($"found no {what} in veld.h");
        faults.AddRange(inC.Except(inCSharp.Select(name)).Select(lost => $"C# lacks the {what} {lost}"));
        faults.AddRange(inCSharp.Select(name).Except(inC).Select(extra => $"veld.h lacks the {what} {extra}"));
        return inCSharp.Where(item => inC.Contains(name(item))).ToList();
    }

    /// <summary>The C++ type that a C# one must stand for, in the terms of mirror.h.</summary>
    static string Shape(Type type) {
        if (type.IsByRef || type.IsArray) {
            Type element = type.GetElementType();
            return element == typeof(byte) ? "Bytes" : $"PointerTo<{Shape(element)}>";
        }
        if (typeof(SafeHandle).IsAssignableFrom(type)) return "Pointer";
        if (type.Assembly == binding) return CName(type);
        switch (type.Name) {
            case "IntPtr": return "Pointer";
            case "UIntPtr": return "size_t";
            case "Single": return "float";
            case "Double": return "double";
            case "Void": return "void";
            default: return type.Name.ToLowerInvariant() + "_t";
        }
    }

    static void CheckEnums() {
        var constants = from type in binding.GetTypes()
                        where type.IsEnum
                        from value in Enum.GetValues(type).Cast<Enum>()
                        select value;
        Func<Enum, string> name = value => Snake(CName(value.GetType()) + value).ToUpperInvariant();
        var inC = Find(header, @"enum \{([^}]*)\}").SelectMany(body => Find(body, @"(VELD_\w+)"));
        foreach (Enum value in Pair("constant", inC, constants, name)) {
            int size = Marshal.SizeOf(Enum.GetUnderlyingType(value.GetType()));
            Assert($"{name(value)} == {Convert.ToInt32(value)} && sizeof({CName(value.GetType())}) == {size}");
        }
    }

    static void CheckStructs() {
        var structs = binding.GetTypes().Where(
            type => type.IsValueType && !type.IsEnum && !type.IsNested && type.Namespace == "Veld" &&
                    type != typeof(Veld.Flag) && type != typeof(Veld.Hooks) && type != typeof(Veld.Job) &&
                    !typeof(IDisposable).IsAssignableFrom(type));
        Assert($"sizeof(VeldBool) == {Marshal.SizeOf(typeof(Veld.Flag))}");
        foreach (Type type in Pair("struct", Find(header, @"typedef struct (\w+) \{"), structs, CName)) {
            string name = CName(type);
            Assert($"sizeof({name}) == {Marshal.SizeOf(type)}");
            var inC = Find(Find(header, $@"struct {name} \{{([^}}]*)").Single(), @"(\w+)(?:\[\d+\])?;");
            foreach (FieldInfo field in Pair(name + " field", inC, type.GetFields(Fields), f => Snake(f.Name))) {
                Assert($"offsetof({name}, {Snake(field.Name)}) == {Marshal.OffsetOf(type, field.Name)}");
                Assert($"matches<{Shape(field.FieldType)}, decltype({name}::{Snake(field.Name)})>");
            }
        }
    }

    static void CheckFunctions() {
        var imports = native.GetMethods(BindingFlags.Static | BindingFlags.Public);
        foreach (MethodInfo method in Pair("function", Find(header, @"\b(veld_\w+)\("), imports, m => m.Name)) {
            Marshal.Prelink(method);  // Throws unless the library exports it.
            CheckSignature(method, $"decltype(&{method.Name})");
        }
        foreach (Type type in Pair("callback", Find(header, @"\(\*(Veld\w+)\)"), native.GetNestedTypes(), CName)) {
            CheckSignature(type.GetMethod("Invoke"), CName(type));
        }
    }

    static void CheckSignature(MethodInfo method, string inC) {
        string parameters = string.Join(", ", method.GetParameters().Select(each => Shape(each.ParameterType)));
        Assert($"matches<{Shape(method.ReturnType)} (*)({parameters}), {inC}>");
    }
}
