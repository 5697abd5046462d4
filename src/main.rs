fn main() -> std::process::ExitCode {
    pixel_snake::cli::main()
}
