fn main() -> std::process::ExitCode {
    mazewright::main()
}
