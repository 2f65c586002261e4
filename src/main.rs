//! The `mazewright` program.

fn main() -> std::process::ExitCode {
    mazewright::main()
}
