pub(crate) fn open(_: Option<std::path::PathBuf>, _: Option<crate::Problem>) -> crate::error::Result<()> {
    Ok(())
}
