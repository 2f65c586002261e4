//! How judges build and run each language. `docs/languages.md` has the same table.

use super::{Allowance, CommandLines, ProgramLanguage, WarmRunner};
use crate::syntax::Grammar;

/// macOS cannot link statically, and sets the main stack when it links.
#[cfg(target_os = "macos")]
macro_rules! gnu {
    ($start:literal) => {
        concat!($start, " -Wl,-stack_size,0x20000000 -DONLINE_JUDGE -DBOJ -o {program} {source} -lm")
    };
}
#[cfg(not(target_os = "macos"))]
macro_rules! gnu {
    ($start:literal) => {
        concat!($start, " -static -DONLINE_JUDGE -DBOJ -o {program} {source} -lm")
    };
}

/// The serial collector keeps both the CPU time and the memory near to what the program needs. Without the
/// other properties, Java writes in the system's language and code page.
macro_rules! jvm {
    ($end:literal) => {
        concat!(
            "java -Xss512m -Xmx{heap}m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 ",
            "-Duser.language=en -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 ",
            $end
        )
    };
}

macro_rules! python {
    ($name:literal) => {
        CommandLines { build: concat!($name, " -m py_compile {source}"), run: concat!($name, " {source}") }
    };
}

const fn native(build: &'static str) -> CommandLines {
    CommandLines { build, run: "{program}" }
}

const DEFAULTS: ProgramLanguage = ProgramLanguage {
    id: "",
    name: "",
    endings: &[],
    grammar: None,
    command_lines: &[],
    runners: &[],
    allowance: Allowance::NONE,
    faster: None,
    support_files: &[],
    warm: None,
    refused: &[],
    packages: &[],
    comment: "//",
    judges_version: [0, 0],
    prints_ok: "",
    prints_table: "",
};

const WINDOWS_ONLY: &[&str] = &["<windows.h>", "<Windows.h>", "<conio.h>", "scanf_s(", "system(\"pause\")"];

/// Python and PyPy run the same source, so they share these.
const PYTHON_DEFAULTS: ProgramLanguage = ProgramLanguage {
    endings: &["py"],
    grammar: Some(Grammar::Python),
    packages: &["numpy", "scipy", "pandas", "networkx", "sortedcontainers"],
    judges_version: [3, 11],
    warm: Some(WarmRunner {
        file: ("mazewright-warm.py", include_str!("../../../../assets/judge/warm/warm.py")),
        is_compiled: false,
        runs: "{source}",
        started_by: "mazewright-warm.py {source}",
    }),
    comment: "#",
    prints_ok: "import sys\nprint('ok', *sys.version_info[:2])\nprint(sys.executable)",
    prints_table: "print(dist, file=sys.stderr)",
    ..DEFAULTS
};

pub(crate) const LANGUAGES: &[ProgramLanguage] = &[
    ProgramLanguage {
        id: "cpp",
        name: "C++",
        endings: &["cpp", "cc", "cxx"],
        grammar: Some(Grammar::Cpp),
        command_lines: &[
            native(gnu!("g++ -O2 -std=gnu++17 -idirafter .")),
            native(gnu!("clang++ -O2 -std=gnu++17 -idirafter .")),
            native("cl /nologo /O2 /EHsc /std:c++17 /utf-8 /I. /DONLINE_JUDGE /DBOJ /Fe{program} {source}"),
        ],
        support_files: &[("bits/stdc++.h", include_str!("../../../../assets/judge/stdc++.h"))],
        refused: WINDOWS_ONLY,
        prints_ok: "#include <cstdio>\nint main() {\nstd::printf(\"ok\");\n\
            #if defined(__GNUC__) && !defined(__clang__)\nstd::printf(\" %d\", __GNUC__);\n#endif\n}",
        prints_table: "for (int i = 0; i < n; i++, cerr << '\\n') for (int j = 0; j < m; j++) cerr << dist[i][j] << ' ';",
        ..DEFAULTS
    },
    ProgramLanguage {
        id: "c",
        name: "C",
        endings: &["c"],
        grammar: Some(Grammar::C),
        command_lines: &[
            native(gnu!("gcc -O2 -std=gnu99")),
            native(gnu!("clang -O2 -std=gnu99")),
            native("cl /nologo /O2 /utf-8 /DONLINE_JUDGE /DBOJ /Fe{program} {source}"),
        ],
        refused: WINDOWS_ONLY,
        prints_ok: "#include <stdio.h>\nint main(void) { puts(\"ok\"); return 0; }",
        prints_table: "for (int i = 0; i < n * m; i++) fprintf(stderr, \"%d \", dist[i / m][i % m]);",
        ..DEFAULTS
    },
    ProgramLanguage {
        id: "java",
        name: "Java",
        endings: &["java"],
        grammar: Some(Grammar::Java),
        command_lines: &[CommandLines {
            build: "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -cp . -d . {source}",
            run: jvm!("-cp . {class}"),
        }],
        runners: &["java"],
        allowance: Allowance::VIRTUAL_MACHINE,
        judges_version: [17, 0],
        warm: Some(WarmRunner {
            file: ("mazewright/Warm.java", include_str!("../../../../assets/judge/warm/Warm.java")),
            is_compiled: true,
            runs: "{class}",
            started_by: "mazewright.Warm {class}",
        }),
        prints_ok: r#"class Main { public static void main(String[] args) {
            System.out.print("ok ");
            System.out.print(System.getProperty("java.specification.version").replace("1.", ""));
        } }"#,
        prints_table: "System.err.println(Arrays.deepToString(dist));",
        ..DEFAULTS
    },
    ProgramLanguage {
        id: "kotlin",
        name: "Kotlin",
        endings: &["kt"],
        command_lines: &[CommandLines {
            build: if cfg!(windows) {
                "kotlinc.bat {source} -include-runtime -d program.jar"
            } else {
                "kotlinc {source} -include-runtime -d program.jar"
            },
            run: jvm!("-jar program.jar"),
        }],
        runners: &["kotlin"],
        allowance: Allowance::VIRTUAL_MACHINE,
        prints_ok: "fun main() = println(\"ok\")",
        prints_table: "System.err.println(dist.contentDeepToString())",
        ..DEFAULTS
    },
    ProgramLanguage {
        id: "python",
        name: "Python",
        // On Windows, `python` may be only the Microsoft Store's advertisement.
        command_lines: if cfg!(windows) {
            &[python!("py -3"), python!("python")]
        } else {
            &[python!("python3"), python!("python")]
        },
        runners: &["python", "py"],
        allowance: Allowance::script(32),
        faster: Some("PyPy"),
        ..PYTHON_DEFAULTS
    },
    ProgramLanguage {
        id: "pypy",
        name: "PyPy",
        command_lines: &[python!("pypy3"), python!("pypy")],
        runners: &["pypy"],
        allowance: Allowance::script(128),
        ..PYTHON_DEFAULTS
    },
    ProgramLanguage {
        id: "javascript",
        name: "JavaScript",
        endings: &["js"],
        grammar: Some(Grammar::JavaScript),
        command_lines: &[CommandLines {
            build: "node --check {source}",
            run: "node --max-old-space-size={heap} -r ./judge.cjs {source}",
        }],
        runners: &["node"],
        allowance: Allowance::script(0),
        support_files: &[("judge.cjs", include_str!("../../../../assets/judge/judge.cjs"))],
        judges_version: [20, 0],
        warm: Some(WarmRunner {
            file: ("mazewright-warm.cjs", include_str!("../../../../assets/judge/warm/warm.cjs")),
            is_compiled: false,
            runs: "{source}",
            started_by: "mazewright-warm.cjs {source}",
        }),
        prints_ok: "console.log('ok', parseInt(process.versions.node));",
        prints_table: "console.error(JSON.stringify(dist));",
        ..DEFAULTS
    },
    ProgramLanguage {
        id: "csharp",
        name: "C#",
        endings: &["cs"],
        command_lines: &[
            CommandLines {
                build: "dotnet build --nologo -v quiet -c Release -o out",
                run: "dotnet out/program.dll",
            },
            CommandLines {
                build: "mcs -optimize+ -define:ONLINE_JUDGE -define:BOJ -out:program.exe {source}",
                run: "mono program.exe",
            },
        ],
        runners: &["dotnet", "mono"],
        allowance: Allowance::VIRTUAL_MACHINE,
        support_files: &[("program.csproj", include_str!("../../../../assets/judge/program.csproj"))],
        prints_ok: "class Test { static void Main() { System.Console.WriteLine(\"ok\"); } }",
        prints_table: "foreach (int value in dist) Console.Error.Write(value + \" \");",
        ..DEFAULTS
    },
    ProgramLanguage {
        id: "go",
        name: "Go",
        endings: &["go"],
        command_lines: &[native("go build -o {program} {source}")],
        runners: &["go"],
        allowance: Allowance { extra_seconds: 2.0, extra_megabytes: 512, ..Allowance::NONE },
        prints_ok: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(\"ok\") }",
        prints_table: "fmt.Fprintln(os.Stderr, dist)",
        ..DEFAULTS
    },
    ProgramLanguage {
        id: "rust",
        name: "Rust",
        endings: &["rs"],
        command_lines: &[native("rustc -O --edition 2021 -o {program} {source}")],
        prints_ok: "fn main() { println!(\"ok\"); }",
        prints_table: "eprintln!(\"{dist:?}\");",
        ..DEFAULTS
    },
];
