//! How judges build and run each language. `docs/checking.md` has the same table.

use std::ffi::OsString;
use std::path::Path;

/// Command lines. `{source}` is the copied file, `{program}` the built one, `{class}` Java's main
/// class, and `{heap}` the megabytes that a runtime may use for its heap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Toolchain {
    pub build: &'static str,
    pub run: &'static str,
}

/// A limit is multiplied by the first number, and then the second is added.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Allowance {
    pub seconds: [f64; 2],
    pub megabytes: [u32; 2],
}

#[derive(Debug, PartialEq)]
pub(crate) struct ProgramLanguage {
    pub id: &'static str,
    pub name: &'static str,
    /// The copy gets the first.
    pub endings: &'static [&'static str],
    /// The first that is installed is used.
    pub toolchains: &'static [Toolchain],
    /// The programs by which a command is known to be of this language.
    pub runners: &'static [&'static str],
    pub allowance: Allowance,
    /// The name of a language that runs the same source faster.
    pub faster: Option<&'static str>,
    /// Paths and texts, written beside the source.
    pub support_files: &'static [(&'static str, &'static str)],
    /// Text that the judge refuses or cannot run, wherever it stands in the code.
    pub refused: &'static [&'static str],
    /// Text by which pasted code is known to be of this language. The first language that fits is taken.
    pub telltales: &'static [&'static str],
    /// A line that prints the array `dist` to standard error.
    pub prints_table: &'static str,
}

impl Allowance {
    pub const NONE: Self = Self { seconds: [1.0, 0.0], megabytes: [1, 0] };
    const VIRTUAL_MACHINE: Self = Self { seconds: [2.0, 1.0], megabytes: [2, 16] };

    const fn script(extra_megabytes: u32) -> Self {
        Self { seconds: [3.0, 2.0], megabytes: [2, extra_megabytes] }
    }
}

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

/// The serial collector keeps both the CPU time and the memory near to what the program needs.
macro_rules! jvm {
    ($end:literal) => {
        concat!("java -Xss512m -Xmx{heap}m -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 ", $end)
    };
}

macro_rules! python {
    ($name:literal) => {
        Toolchain { build: concat!($name, " -m py_compile {source}"), run: concat!($name, " {source}") }
    };
}

const fn native(build: &'static str) -> Toolchain {
    Toolchain { build, run: "{program}" }
}

const NATIVE: ProgramLanguage = ProgramLanguage {
    id: "",
    name: "",
    endings: &[],
    toolchains: &[],
    runners: &[],
    allowance: Allowance::NONE,
    faster: None,
    support_files: &[],
    refused: &[],
    telltales: &[],
    prints_table: "",
};

const WINDOWS_ONLY: &[&str] = &["<windows.h>", "<Windows.h>", "<conio.h>", "scanf_s(", "system(\"pause\")"];
const PYTHON_PACKAGES: &[&str] =
    &["import numpy", "from numpy", "import scipy", "from scipy", "import pandas", "import networkx"];

pub(crate) const LANGUAGES: &[ProgramLanguage] = &[
    ProgramLanguage {
        id: "cpp",
        prints_table: "for (int i = 0; i < n; i++, cerr << '\\n') for (int j = 0; j < m; j++) cerr << dist[i][j] << ' ';",
        telltales: &["iostream>", "bits/stdc++", "using namespace", "std::cin", "<cstdio>"],
        name: "C++",
        endings: &["cpp", "cc", "cxx"],
        toolchains: &[
            native(gnu!("g++ -O2 -std=gnu++17 -idirafter .")),
            native(gnu!("clang++ -O2 -std=gnu++17 -idirafter .")),
            native("cl /nologo /O2 /EHsc /std:c++17 /utf-8 /I. /DONLINE_JUDGE /DBOJ /Fe{program} {source}"),
        ],
        support_files: &[("bits/stdc++.h", include_str!("../../assets/judge/stdc++.h"))],
        refused: WINDOWS_ONLY,
        ..NATIVE
    },
    ProgramLanguage {
        id: "c",
        prints_table: "for (int i = 0; i < n * m; i++) fprintf(stderr, \"%d \", dist[i / m][i % m]);",
        telltales: &["#include"],
        name: "C",
        endings: &["c"],
        toolchains: &[
            native(gnu!("gcc -O2 -std=gnu99")),
            native(gnu!("clang -O2 -std=gnu99")),
            native("cl /nologo /O2 /utf-8 /DONLINE_JUDGE /DBOJ /Fe{program} {source}"),
        ],
        refused: WINDOWS_ONLY,
        ..NATIVE
    },
    ProgramLanguage {
        id: "java",
        prints_table: "System.err.println(Arrays.deepToString(dist));",
        telltales: &["void main(String", "void main (String"],
        name: "Java",
        endings: &["java"],
        toolchains: &[Toolchain { build: "javac -encoding UTF-8 -d . {source}", run: jvm!("-cp . {class}") }],
        runners: &["java"],
        allowance: Allowance::VIRTUAL_MACHINE,
        ..NATIVE
    },
    ProgramLanguage {
        id: "kotlin",
        prints_table: "System.err.println(dist.contentDeepToString())",
        telltales: &["fun main"],
        name: "Kotlin",
        endings: &["kt"],
        toolchains: &[Toolchain {
            build: if cfg!(windows) {
                "kotlinc.bat {source} -include-runtime -d program.jar"
            } else {
                "kotlinc {source} -include-runtime -d program.jar"
            },
            run: jvm!("-jar program.jar"),
        }],
        runners: &["kotlin"],
        allowance: Allowance::VIRTUAL_MACHINE,
        ..NATIVE
    },
    ProgramLanguage {
        id: "python",
        prints_table: "print(dist, file=sys.stderr)",
        telltales: &["input()", "sys.stdin", "open(0)"],
        name: "Python",
        endings: &["py"],
        // On Windows, `python` may be only the Microsoft Store's advertisement.
        toolchains: if cfg!(windows) {
            &[python!("py -3"), python!("python")]
        } else {
            &[python!("python3"), python!("python")]
        },
        runners: &["python", "py"],
        allowance: Allowance::script(32),
        faster: Some("PyPy"),
        refused: PYTHON_PACKAGES,
        ..NATIVE
    },
    ProgramLanguage {
        id: "pypy",
        prints_table: "print(dist, file=sys.stderr)",
        name: "PyPy",
        endings: &["py"],
        toolchains: &[python!("pypy3"), python!("pypy")],
        runners: &["pypy"],
        allowance: Allowance::script(128),
        refused: PYTHON_PACKAGES,
        ..NATIVE
    },
    ProgramLanguage {
        id: "javascript",
        prints_table: "console.error(JSON.stringify(dist));",
        telltales: &["require(", "console.log"],
        name: "JavaScript",
        endings: &["js"],
        toolchains: &[Toolchain {
            build: "node --check {source}",
            run: "node --stack-size=65536 --max-old-space-size={heap} -r ./judge.cjs {source}",
        }],
        runners: &["node"],
        allowance: Allowance::script(0),
        support_files: &[("judge.cjs", include_str!("../../assets/judge/judge.cjs"))],
        ..NATIVE
    },
    ProgramLanguage {
        id: "csharp",
        prints_table: "foreach (int value in dist) Console.Error.Write(value + \" \");",
        telltales: &["Console."],
        name: "C#",
        endings: &["cs"],
        toolchains: &[
            Toolchain {
                build: "dotnet build --nologo -v quiet -c Release -o out",
                run: "dotnet out/program.dll",
            },
            Toolchain {
                build: "mcs -optimize+ -define:ONLINE_JUDGE -define:BOJ -out:program.exe {source}",
                run: "mono program.exe",
            },
        ],
        runners: &["dotnet", "mono"],
        allowance: Allowance::VIRTUAL_MACHINE,
        support_files: &[("program.csproj", include_str!("../../assets/judge/program.csproj"))],
        ..NATIVE
    },
    ProgramLanguage {
        id: "go",
        prints_table: "fmt.Fprintln(os.Stderr, dist)",
        telltales: &["package main"],
        name: "Go",
        endings: &["go"],
        toolchains: &[native("go build -o {program} {source}")],
        runners: &["go"],
        allowance: Allowance { seconds: [1.0, 2.0], megabytes: [1, 512] },
        ..NATIVE
    },
    ProgramLanguage {
        id: "rust",
        prints_table: "eprintln!(\"{dist:?}\");",
        telltales: &["fn main"],
        name: "Rust",
        endings: &["rs"],
        toolchains: &[native("rustc -O --edition 2021 -o {program} {source}")],
        ..NATIVE
    },
];

impl ProgramLanguage {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.id == id)
    }

    /// Those that take a file of this name, the usual one first.
    pub fn for_file(path: &Path) -> impl Iterator<Item = &'static Self> + use<> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        LANGUAGES.iter().filter(move |language| language.endings.contains(&ending.as_str()))
    }

    /// By the program that runs it, as in `python3.12 main.py`; or else by a script's ending.
    pub fn of_command(command: &[OsString]) -> Option<&'static Self> {
        let words = || command.iter().map(Path::new);
        let by_runner = words().find_map(|word| {
            let name = word.file_name()?.to_str()?.to_ascii_lowercase();
            let name = name
                .trim_end_matches(".exe")
                .trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
            LANGUAGES.iter().find(|language| language.runners.contains(&name))
        });
        by_runner.or_else(|| words().find_map(|word| Self::for_file(word).next()))
    }

    pub fn of_code(code: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.telltales.iter().any(|text| code.contains(text)))
    }

    pub fn all_endings() -> Vec<&'static str> {
        let mut endings: Vec<&str> =
            LANGUAGES.iter().flat_map(|language| language.endings).copied().collect();
        endings.dedup();
        endings
    }
}
