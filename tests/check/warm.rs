//! Small cases run in a warm process, with the verdict that new processes give.

use serde_json::Value;

use crate::common::{check_source, fixture};

const CASES: usize = 30;

/// Checks the language's right program after `edit`. Returns the report, and how many processes ran the program.
fn check(ending: &str, edit: impl Fn(String) -> String) -> (Value, usize) {
    let folder = tempfile::tempdir().unwrap();
    let code = fixture(&format!("languages/main.{ending}"));
    let noting = match ending {
        "py" => format!("import os\nopen(os.path.join(os.environ['PROCESSES'], str(os.getpid())), 'w').close()\n{code}"),
        "js" => format!("require('fs').writeFileSync(`${{process.env.PROCESSES}}/${{process.pid}}`, '');\n{code}"),
        _ => code.replace(
            "depth(300000);",
            r#"try { new java.io.File(System.getenv("PROCESSES"), "" + ProcessHandle.current().pid()).createNewFile(); }
            catch (Exception error) { return; } /* start */"#,
        ),
    };
    let ran = check_source("boj-2178", &format!("a.{ending}"), &edit(noting), |command| {
        command.args(["--cases", &CASES.to_string()]).env("PROCESSES", folder.path());
    });
    (ran.json(), std::fs::read_dir(folder.path()).unwrap().count())
}

#[test]
fn each_case_has_fresh_state_in_few_processes() {
    for (ending, before, after) in [
        (
            "py",
            "rows, cols =",
            "import builtins\nassert not hasattr(builtins, 'ran')\nbuiltins.ran = 1\nrows, cols =",
        ),
        (
            "py",
            "map(int, input().split())",
            "(input := iter(open(0).read().splitlines()).__next__) and map(int, input().split())",
        ),
        ("js", "const waiting", "if (globalThis.ran) throw Error();\nran = 1;\nconst waiting"),
        ("js", "[cols - 1]);", "[cols - 1]);\nprocess.exit();\nconsole.log(1);"),
        ("java", "/* start */", "class Once { static int runs; } if (Once.runs++ > 0) return;"),
    ] {
        let (json, processes) = check(ending, |code| code.replace(before, after));
        assert!(json["verdict"] == "passed" && (2..=10).contains(&processes), "{after}: {processes} {json}");
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_cannot_run_warm_gets_new_processes_and_the_same_verdict() {
    for (ending, before, after) in [
        ("py", "cols - 1])", "cols - 1], flush=True)\nos._exit(0)"),
        (
            "py",
            "print(cells[rows - 1, cols - 1])",
            "import threading\nthreading.Timer(0.05, print, [cells[rows - 1, cols - 1]]).start()",
        ),
        ("py", "rows, cols =", "import math\nassert not hasattr(math, 'ran')\nmath.ran = 1\nrows, cols ="),
        ("java", "System.in", "new java.io.FileInputStream(java.io.FileDescriptor.in)"),
        ("js", "console.log(", "require('fs').writeFileSync(1, '' + "),
    ] {
        let (json, processes) = check(ending, |code| code.replace(before, after));
        assert!(json["verdict"] == "passed" && processes > CASES / 2, "{after}: {processes} {json}");
        if ending == "py" {
            let (json, _) = check(ending, |code| code.replace(before, after).replace("1 + 0", "2 + 0"));
            assert!(json["verdict"] == "wrong-answer" && json["got"] == "4", "{after}: {json}");
        }
    }
}

#[test]
fn a_hang_in_a_warm_process_is_timed_in_a_new_one() {
    let code = fixture("languages/main.py") + "while rows == 2: pass";
    let json = check_source("boj-2178", "a.py", &code, |command| {
        command.args(["--time-limit", "0.5", "--budget", "3"]);
    })
    .json();
    assert!(json["verdict"] == "time-limit" && json["usage"]["seconds"].as_f64() > Some(0.49), "{json}");
}

#[test]
fn javascript_gets_its_input_as_a_stream_too() {
    let (json, _) = check("js", |code| {
        let reading = "const lines = [];\nconst reader = require('readline').createInterface({ input: process.stdin });";
        let given = "require('fs').readFileSync = () => lines.join('\\n');";
        format!(
            "{reading}\nreader.on('line', (line) => lines.push(line)).on('close', () => {{\n{given}\n{code}\n}});"
        )
    });
    assert_eq!(json["verdict"], "passed", "{json}");
}
